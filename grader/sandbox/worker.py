"""A worker process. Run as a module where there is no fork."""

import contextlib
import functools
import importlib
import os
import pickle
import signal
import sys
import warnings
from typing import IO, NoReturn

import numpy as np

from grader.sandbox import wire
from grader.sandbox.interpreter import Interpreter, Interrupted
from grader.sandbox.loader import unbilled


def serve(requests: IO[bytes], answers: IO[bytes]) -> NoReturn:
    def notify(event: str, subject: str) -> None:
        wire.send(answers, wire.encode((event, subject, "")))

    def interrupt(*_: object) -> NoReturn:
        raise Interrupted

    if hasattr(signal, "SIGALRM"):
        signal.signal(signal.SIGALRM, interrupt)
    # SciPy and scikit-learn load their parts on first use, through this.
    importlib.import_module = functools.partial(unbilled, importlib.import_module, notify)
    warnings.simplefilter("ignore")
    np.seterr(all="ignore")
    interpreter = Interpreter(notify)
    interpreter.unset_memory.watch()
    sys.stdout = sys.stderr = interpreter.printed
    with contextlib.suppress(BaseException):
        notify("ready", "")
        while True:
            wire.send(answers, interpreter.answer(wire.receive(requests)))
    os._exit(0)


def silence_standard_streams() -> None:
    null = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(null, descriptor)
    os.close(null)


def main() -> None:
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    silence_standard_streams()
    pickle.loads(wire.receive(requests)).prepare()
    serve(requests, answers)


if __name__ == "__main__":
    main()
