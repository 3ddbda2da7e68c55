"""The worker's side of the conversation: load a submission, then answer calls on it."""

import functools
import io
import linecache
import pickle
import sys
import traceback
from types import FunctionType
from typing import Any

import numpy as np

from grader.sandbox import wire
from grader.sandbox.loader import Notify, Program
from grader.sandbox.runtime import Runtime, process_guard, seed_generators
from grader.sandbox.unset_memory import UnsetMemory
from grader.submissions.source import Source

MODULE, SUPPORT = 0, 1  # the handles that every case starts with
MAX_PRINTED = 1000

_objects: list[Any] = []


class Interrupted(BaseException):
    """Raised when time is up, so that the traceback shows where the code was."""


def lookup(handle: int) -> Any:
    """What a proxy becomes when the judge passes it as an argument."""
    return _objects[handle]


class Printed(io.TextIOBase):
    """Keeps the start of what one case prints."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.room = MAX_PRINTED
        self.text = ""
        self.buffer = self

    def write(self, text: Any) -> int:
        if self.room > 0:
            self.text += str(text[: self.room])
            self.room -= len(text)
        return len(text)

    def print(self, *values: Any, file: Any = None, **options: Any) -> None:
        # Formatting arrays is slow, and a debugging print must not cost the time limit.
        if self.room > 0 or (file or sys.stdout) is not self:
            print(*values, file=file, **options)


class Interpreter:
    def __init__(self, notify: Notify) -> None:
        self.printed = Printed()
        self.unset_memory = UnsetMemory()
        self.last_error: BaseException | None = None
        self.program: Program
        self._notify = notify
        self._guard = process_guard()

    def answer(self, request: bytes) -> bytes:
        """Requests come from the judge, so they may be pickles. Answers never are."""
        self._guard.violation = None
        try:
            seed, action, *details = pickle.loads(request)
            if seed is not None:
                seed_generators(seed)
                self.printed.room = MAX_PRINTED
                self.unset_memory.next_case()
            status, value = getattr(self, action)(*details)
            keep = None if action == "snapshot" else self._keep
            # Encoding runs generators, so it is still under the guard.
            answer = wire.encode((status, value, self.printed.text), keep)
            if self._guard.violation is None:
                return answer
            problem = self._describe(None)
        except BaseException as error:
            self.last_error = error
            problem = self._describe(error)
            return wire.encode(("raised", problem, self.printed.text))
        finally:
            self._guard.active = None
            self.printed.text = ""
        return wire.encode(("raised", problem, ""))

    def load(self, runtime: Runtime, source: Source, fatal: dict[str, str]) -> tuple[str, Any]:
        self._rules = runtime.rules
        self.program = Program(source, fatal, self._notify, self.printed.print)
        self._guard.student_files = self.program.labels
        module = self.program.load(f"student_{runtime.exercise}", runtime.names, runtime.lesson)
        _objects[:] = [module, sys.modules.get(runtime.support_module)]
        self.printed.text = ""
        return "ok", "\n".join(self.program.syntax_errors)

    def call(
        self, handle: int, name: str, args: tuple[Any, ...], kwargs: dict[str, Any], fresh: bool
    ) -> tuple[str, Any]:
        if fresh:
            del _objects[SUPPORT + 1 :]
        status, function = self.get(handle, name)
        if status != "ok":
            return status, function
        arrays = [
            (key, array, array.shape, array.tobytes()) for key, array in _arrays(args, kwargs)
        ]
        value = function(*args, **kwargs)
        for key, array, shape, content in arrays:
            if array.shape != shape or array.tobytes() != content:
                return "changed", key
        return "ok", value

    def get(self, handle: int, name: str) -> tuple[str, Any]:
        self._guard.active = self._rules
        if handle == MODULE and name not in vars(_objects[MODULE]):
            return "undefined", self.program.unbound.get(name, self.program.unbound.get("*", ""))
        return "ok", getattr(_objects[handle], name)

    def many(self, requests: list[bytes]) -> tuple[str, Any]:
        """Stops early when time is up or the answers grow large."""
        answers = io.BytesIO()
        for request in requests:
            self.last_error = None
            answer = self.answer(request)
            if answers.tell() + len(answer) > wire.MAX_BYTES // 2:
                break
            wire.send(answers, answer)
            if isinstance(self.last_error, Interrupted | MemoryError | wire.WireError):
                break
        self._guard.violation = None  # it is in its own answer
        return "ok", np.frombuffer(answers.getvalue(), np.uint8)

    def snapshot(self, handle: int) -> tuple[str, Any]:
        return "ok", _objects[handle]

    def definition(self, name: str, method: str) -> tuple[str, Any]:
        owner = vars(_objects[MODULE]).get(name)
        code = getattr(getattr(owner, method, owner), "__code__", None)
        is_own = code and code.co_filename in self.program.labels
        place = f"{code.co_filename}, line {code.co_firstlineno}" if code and is_own else ""
        return "ok", (place, ", ".join(self.program.data_globals(name)))

    def _keep(self, value: Any) -> wire.Handle:
        index = next((i for i, kept in enumerate(_objects) if kept is value), len(_objects))
        _objects[index : index + 1] = [value]
        return index, type(value).__name__, _method_names(type(value))  # type: ignore[arg-type]

    def _describe(self, error: BaseException | None) -> dict[str, str]:
        self._guard.active = None
        frames = [
            f"{frame.f_code.co_filename}, line {line}, in {frame.f_code.co_name}\n"
            f"    {linecache.getline(frame.f_code.co_filename, line).strip()[:200]}"
            for frame, line in traceback.walk_tb(error.__traceback__ if error else None)
            if frame.f_code.co_filename in self.program.labels
        ]
        try:
            message = str(error)[:1000]
        except BaseException:
            message = ""
        name = getattr(error, "name", None) if isinstance(error, NameError | ImportError) else None
        unbound = self.program.unbound
        return {
            "types": " ".join(cls.__name__ for cls in type(error).__mro__),
            "message": message,
            "traceback": "\n".join(list(dict.fromkeys(frames))[-5:]),
            "cause": unbound.get(name, unbound.get("*", "")) if name else "",
            "forbidden": self._guard.violation or "",
        }


@functools.cache
def _method_names(cls: type) -> str:
    """Sent with a handle, so that calling a method takes one round trip and not two."""
    public = (name for name in dir(cls) if not name.startswith("_"))
    return " ".join(n for n in public if isinstance(getattr(cls, n, None), FunctionType))


def _arrays(args: tuple[Any, ...], kwargs: dict[str, Any]) -> list[tuple[int | str, np.ndarray]]:
    """Each array among the arguments, with the position or keyword that it came in."""
    found = []
    pending: list[tuple[int | str, Any]] = [*enumerate(args), *kwargs.items()]
    for key, value in pending:
        if isinstance(value, np.ndarray):
            found.append((key, value))
        elif isinstance(value, list | tuple | dict):
            pending += [(key, v) for v in (value.values() if isinstance(value, dict) else value)]
    return found
