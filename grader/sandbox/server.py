"""The fork server: a clean process that never sees a submission, a case or a seed."""

import gc
import os
import shutil
import signal
import socket
import sys
import traceback
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NoReturn

from grader.sandbox import worker
from grader.sandbox.confine import Jail
from grader.sandbox.runtime import Runtime


def main() -> None:
    control = Connection(int(sys.argv[1]))
    pipes = socket.socket(fileno=int(sys.argv[2]))
    scratch = Path.cwd()
    child = 0
    try:
        jail = Jail(control.recv(), scratch)
        while True:
            action, runtime = control.recv()
            if action == "prepare":
                gc.disable()
                runtime.prepare()
                gc.freeze()  # so that a worker's collector does not copy every shared page
                gc.enable()
            elif action == "fork":
                _, descriptors, _, _ = socket.recv_fds(pipes, 1, 2)
                if not (child := os.fork()):
                    control.close()
                    pipes.close()
                    _become_worker(jail, runtime, *descriptors)
                for descriptor in descriptors:
                    os.close(descriptor)
                control.send(child)
            else:
                status, child = _end(child), 0
                _empty(scratch)
                control.send(status)
    except (EOFError, ConnectionError):
        pass  # the judge is gone, however it ended
    finally:
        if child:
            _end(child)
        _empty(scratch)
        scratch.rmdir()
    os._exit(0)


def _become_worker(jail: Jail, runtime: Runtime, requests: int, answers: int) -> NoReturn:
    try:
        jail.enter(runtime.memory_mb)
        worker.silence_standard_streams()
        worker.serve(os.fdopen(requests, "rb"), os.fdopen(answers, "wb"))
    except BaseException:
        traceback.print_exc()
    os._exit(1)


def _end(child: int) -> int:
    os.kill(child, signal.SIGKILL)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def _empty(scratch: Path) -> None:
    """Leave nothing for the next worker to read, whatever modes and nesting this one used."""
    while entries := list(scratch.iterdir()):
        for entry in entries:
            if entry.is_symlink() or not entry.is_dir():
                entry.unlink()
                continue
            entry.chmod(0o700)
            for inner in entry.iterdir():
                if inner.is_dir() and not inner.is_symlink():
                    inner.chmod(0o700)
                    inner.rename(scratch / os.urandom(8).hex())
            shutil.rmtree(entry)


if __name__ == "__main__":
    main()
