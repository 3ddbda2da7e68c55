"""The judge's side of the conversation with one submission."""

import contextlib
import io
import signal
from collections.abc import Callable
from typing import Any, Protocol

import numpy as np

from grader.sandbox import wire
from grader.sandbox.interpreter import Interpreter
from grader.sandbox.launch import Launcher, Process, SandboxFault
from grader.sandbox.requests import request_bytes
from grader.sandbox.runtime import Runtime
from grader.sandbox.watchdog import MAX_WRITTEN_BYTES, Watchdog
from grader.submissions.source import Source

STATEMENT_SECONDS = 2
MAX_FATAL_STATEMENTS = 8
NOTICES = ("statement", "importing", "imported")

Answer = tuple[str, Any, str]  # status, value, what was printed
MakeProxy = Callable[[int, str, str], Any]


class WorkerLost(Exception):
    """Student code ended its worker, or broke a limit. `reason` completes "Your code ..."."""

    def __init__(self, kind: str, reason: str, traceback: str = "") -> None:
        self.kind = kind
        self.reason = reason
        self.traceback = traceback


class Asker(Protocol):
    def ask(self, request: tuple[Any, ...], proxy: MakeProxy) -> Answer: ...


class Session(Asker, Protocol):
    syntax_errors: str

    def begin(self, seconds: float) -> None:
        """Have the submission loaded, and give it a fresh time budget."""

    def close(self) -> None:
        """Drop the loaded submission. The next `begin` loads it afresh."""


class WorkerSession:
    """Runs a submission in a worker process, and replaces the worker when it is lost."""

    def __init__(self, launcher: Launcher, runtime: Runtime, source: Source) -> None:
        self.syntax_errors = ""
        self._launcher = launcher
        self._runtime = runtime
        self._source = source
        self._process: Process | None = None
        self._fatal: dict[str, str] = {}
        self._unloadable: WorkerLost | None = None
        self._statement = ""
        self._requests = 0

    def begin(self, seconds: float) -> None:
        while self._process is None or self._watchdog.expired:
            if self._unloadable:
                raise self._unloadable
            self._load()
        self._watchdog.grant(seconds)

    def ask(self, request: tuple[Any, ...], proxy: MakeProxy) -> Answer:
        answer = self._exchange(request, proxy)
        if self._watchdog.expired:
            raise self._lost(answer)
        return answer

    def ask_many(self, requests: list[bytes]) -> tuple[list[bytes], WorkerLost | None]:
        """The answers that came, which may be fewer, and the limit that the next one broke."""
        answers = []
        with contextlib.suppress(WorkerLost, EOFError, wire.WireError):
            _, packed, _ = self._exchange((None, "many", requests), _none)
            stream = io.BytesIO(packed.tobytes() if isinstance(packed, np.ndarray) else b"")
            for _ in requests:
                answers.append(wire.receive(stream, wire.MAX_BYTES))
        if not (answers and self._process and self._watchdog.expired):
            return answers, None
        try:
            return answers[:-1], self._lost(parse_answer(answers[-1], _none))
        except wire.WireError:
            return answers[:-1], self._lost()

    def _exchange(self, request: tuple[Any, ...], proxy: MakeProxy) -> Answer:
        process, watchdog = self._process, self._watchdog
        if process is None:
            raise WorkerLost("crash", "had already ended its process")
        message = request_bytes(request)
        self._requests += 1
        watchdog.awaited = self._requests
        try:
            wire.send(process.requests, message)
            answer = parse_answer(wire.receive(process.answers, wire.MAX_BYTES), proxy)
            while answer[0] in NOTICES:
                watchdog.notice(answer[0])
                if answer[0] == "statement":
                    self._statement = str(answer[1])
                answer = parse_answer(wire.receive(process.answers, wire.MAX_BYTES), proxy)
        except (EOFError, OSError, wire.WireError):
            raise self._lost() from None
        watchdog.awaited = 0
        return answer

    def close(self) -> None:
        if self._process:
            self._end()

    def _load(self) -> None:
        """A top-level statement that kills the worker is skipped in the next."""
        self.close()
        process = self._launcher.start(self._runtime)
        try:
            wire.receive(process.answers)
        except EOFError:
            process.end()
            raise SandboxFault("a worker stopped before it was given any student code") from None
        self._process, self._statement = process, ""
        self._watchdog = Watchdog(process.pid, self._runtime.memory_mb)
        self._watchdog.grant(STATEMENT_SECONDS)
        try:
            status, value, _ = self.ask(
                (0, "load", self._runtime, self._source, self._fatal), _none
            )
        except WorkerLost as lost:
            if not self._statement or len(self._fatal) >= MAX_FATAL_STATEMENTS:
                self._unloadable = WorkerLost(lost.kind, f"{lost.reason} while it was loaded")
            elif self._statement in self._fatal:
                self._unloadable = lost
            self._fatal[self._statement] = lost.reason
            return
        if status != "ok":
            self.close()
            raise SandboxFault(f"the loader failed: {value}")
        self.syntax_errors = str(value)

    def _end(self) -> int:
        assert self._process is not None
        process, self._process = self._process, None
        self._watchdog.stop()
        status = process.end()
        for stream in (process.requests, process.answers):
            with contextlib.suppress(OSError):
                stream.close()
        return status

    def _lost(self, last: Answer | None = None) -> WorkerLost:
        status = self._end()
        traceback = last[1]["traceback"] if last and last[0] == "raised" else ""
        seconds = f"{self._watchdog.seconds:g} s"
        match self._watchdog.expired:
            case "cpu":
                return WorkerLost("timeout", f"used over {seconds} of processor time", traceback)
            case "asleep":
                return WorkerLost("asleep", f"slept or waited for over {seconds}", traceback)
            case "memory":
                return WorkerLost("memory", f"used over {self._runtime.memory_mb} MB of memory")
            case "disk":
                return WorkerLost("crash", f"wrote over {MAX_WRITTEN_BYTES >> 20} MB of files")
        if status >= 0:
            return WorkerLost("crash", f"ended the Python process (exit status {status})")
        if -status == getattr(signal, "SIGKILL", None):
            return WorkerLost("killed", "was killed, or broke its connection to the grader")
        return WorkerLost("crash", f"crashed the Python process ({signal.strsignal(-status)})")


class LocalSession:
    """Runs a submission in this process, without limits, so that a debugger can reach it."""

    def __init__(self, runtime: Runtime, source: Source) -> None:
        self.syntax_errors = ""
        self.interpreter: Interpreter | None = None
        self._runtime = runtime
        self._source = source

    def begin(self, seconds: float) -> None:
        if self.interpreter is None:
            self._runtime.prepare()
            self.interpreter = Interpreter(lambda event, subject: None)
            self.syntax_errors = self.ask((0, "load", self._runtime, self._source, {}), _none)[1]

    def ask(self, request: tuple[Any, ...], proxy: MakeProxy) -> Answer:
        assert self.interpreter is not None
        self.interpreter.last_error = None
        answer = parse_answer(self.interpreter.answer(request_bytes(request)), proxy)
        if isinstance(self.interpreter.last_error, KeyboardInterrupt):
            raise self.interpreter.last_error
        return answer

    def close(self) -> None:
        if self.interpreter:
            self.interpreter.program.unload()
            self.interpreter = None


def _none(*_: object) -> None:
    return None


def parse_answer(message: bytes, proxy: MakeProxy) -> Answer:
    match wire.decode(message, proxy):
        case (str("raised"), problem, str(printed)):
            fields = ("types", "message", "traceback", "cause", "forbidden")
            if isinstance(problem, dict) and all(isinstance(problem.get(f), str) for f in fields):
                return "raised", problem, printed
        case (str(status), value, str(printed)):
            return status, value, printed
    raise wire.WireError("the answer was malformed")
