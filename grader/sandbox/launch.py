"""Start worker processes: forked from a clean server on Linux, spawned elsewhere."""

import contextlib
import os
import pickle
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing.connection import Pipe
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, Protocol

from grader.sandbox.confine import Confinement

if TYPE_CHECKING:
    from grader.sandbox.runtime import Runtime

ONE_THREAD = dict.fromkeys(
    ["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"], "1"
)
INHERITED = ("LD_LIBRARY_PATH", "OPENBLAS_CORETYPE", "SYSTEMROOT", "PATH")


class SandboxFault(Exception):
    """The grader's own machinery failed. Never the student's fault."""


@dataclass
class Process:
    pid: int
    requests: IO[bytes]
    answers: IO[bytes]
    end: Callable[[], int]  # kills the process and returns its exit status


class Launcher(Protocol):
    """Runs one worker at a time."""

    def prepare(self, runtime: "Runtime") -> None:
        """Start loading libraries in the background."""

    def start(self, runtime: "Runtime") -> Process: ...

    def close(self) -> None: ...


def make_launcher(confinement: Confinement) -> Launcher:
    if confinement.kind != "none" or (sys.platform == "linux" and hasattr(os, "fork")):
        return ForkServer(confinement)
    return Spawner()


class ForkServer:
    def __init__(self, confinement: Confinement) -> None:
        self._control, their_control = Pipe()
        self._pipes, their_pipes = socket.socketpair()
        self._prepared: set[Runtime] = set()
        with their_control, their_pipes:
            shared = [their_control.fileno(), their_pipes.fileno()]
            self._server = _python(
                ["grader.sandbox.server", *map(str, shared)],
                tempfile.mkdtemp(prefix="mlkata-"),
                pass_fds=shared,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
            )
        self._control.send(confinement)

    def prepare(self, runtime: "Runtime") -> None:
        if runtime not in self._prepared:
            self._prepared.add(runtime)
            self._control.send(("prepare", runtime))

    def start(self, runtime: "Runtime") -> Process:
        self.prepare(runtime)
        their_requests, requests = os.pipe()
        answers, their_answers = os.pipe()
        try:
            socket.send_fds(self._pipes, [b"."], [their_requests, their_answers])
        finally:
            os.close(their_requests)
            os.close(their_answers)
        streams = os.fdopen(requests, "wb"), os.fdopen(answers, "rb")
        return Process(self._ask("fork", runtime), *streams, lambda: self._ask("end", None))

    def close(self) -> None:
        self._control.close()
        self._pipes.close()
        self._server.wait()

    def _ask(self, action: str, runtime: "Runtime | None") -> int:
        try:
            self._control.send((action, runtime))
            return int(self._control.recv())
        except (EOFError, OSError) as error:
            raise SandboxFault("the fork server stopped") from error


class Spawner:
    """Keeps the next worker warm, since starting one costs a whole import of NumPy."""

    def __init__(self) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="mlkata-", ignore_cleanup_errors=True)
        self._spare: tuple[Runtime, Process] | None = None
        self._last: Runtime | None = None

    def prepare(self, runtime: "Runtime") -> None:
        if self._spare is None or self._spare[0] != runtime:
            self._drop_spare()
            self._spare = (runtime, self._spawn(runtime))

    def start(self, runtime: "Runtime") -> Process:
        self.prepare(runtime)
        assert self._spare is not None
        process, self._spare = self._spare[1], None
        if runtime == self._last:  # used twice, so likely to be used again
            self.prepare(runtime)
        self._last = runtime
        return process

    def close(self) -> None:
        self._drop_spare()
        self._scratch.cleanup()

    def _spawn(self, runtime: "Runtime") -> Process:
        from grader.sandbox import wire

        pipe = subprocess.PIPE
        child = _python(["grader.sandbox.worker"], self._scratch.name, stdin=pipe, stdout=pipe)
        assert child.stdin and child.stdout
        wire.send(child.stdin, pickle.dumps(runtime))

        def end() -> int:
            child.kill()
            return child.wait()

        return Process(child.pid, child.stdin, child.stdout, end)

    def _drop_spare(self) -> None:
        if self._spare:
            process, self._spare = self._spare[1], None
            process.end()
            for stream in (process.requests, process.answers):
                with contextlib.suppress(OSError):
                    stream.close()


def _python(module: list[str], scratch: str, **options: Any) -> "subprocess.Popen[bytes]":
    """Run a module in a fresh interpreter that finds the same packages and no secrets."""
    engine = str(Path(__file__).parents[2])
    # The working folder may hold a student's random.py; but a worker must get this very engine.
    unwanted = {os.getcwd()} - {engine}
    search_path = [entry for entry in sys.path if os.path.isabs(entry) and entry not in unwanted]
    environment = {
        **{name: os.environ[name] for name in INHERITED if name in os.environ},
        **dict.fromkeys(["HOME", "USERPROFILE", "TMPDIR", "TEMP"], scratch),
        **ONE_THREAD,
        "PYTHONPATH": os.pathsep.join([*search_path, engine]),
        "PYTHONHASHSEED": "0",
        "PYTHONBREAKPOINT": "0",
        "PYTHONUTF8": "1",
        "MPLBACKEND": "agg",
    }
    command = [sys.executable, "-P", "-m", *module]
    # Its own session keeps Ctrl-C for the judge, which then ends its workers in order.
    return subprocess.Popen(
        command, cwd=scratch, env=environment, start_new_session=True, **options
    )
