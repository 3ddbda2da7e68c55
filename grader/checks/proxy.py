"""Stand-ins for the student's module and objects, so that a check reads like a plain test."""

import contextlib
import functools
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from grader.sandbox.interpreter import MODULE, SUPPORT, lookup
from grader.sandbox.session import Asker, WorkerLost


class StudentError(Exception):
    """Student code raised, or did not get as far as returning."""

    def __init__(self, status: str, details: Any) -> None:
        self.status = status  # raised, undefined or changed
        self.details = details


@dataclass
class Step:
    """One call, or with `args` None one attribute read."""

    owner: "Remote"
    name: str
    args: tuple[Any, ...] | None = None
    kwargs: dict[str, Any] = field(default_factory=dict)
    result: Any = None


class Conversation:
    """Everything that one case asks of the worker."""

    def __init__(self, session: Asker, seed: int) -> None:
        self.steps: list[Step] = []
        self.printed = ""
        self.student = Student(self, MODULE, "module", "")
        self.session = session
        self._seed = seed
        self._seed_due = True
        self._remotes: dict[int, Remote] = {}

    def reseed(self) -> None:
        self._seed_due = True

    def call(self, owner: "Remote", name: str, /, *args: Any, **kwargs: Any) -> Any:
        step = Step(owner, name, args, kwargs)
        self.steps.append(step)
        step.result = self.ask("call", owner._handle, name, args, kwargs, len(self.steps) == 1)
        return step.result

    def get(self, owner: "Remote", name: str) -> Any:
        step = Step(owner, name)
        self.steps.append(step)
        step.result = self.ask("get", owner._handle, name)
        return step.result

    def ask(self, *request: Any) -> Any:
        seed, self._seed_due = self._seed if self._seed_due else None, False
        status, value, printed = self.session.ask((seed, *request), self._remote)
        self.printed = (self.printed + printed)[:2000]
        if status in ("raised", "undefined", "changed"):
            raise StudentError(status, value)
        if status != "ok":
            raise WorkerLost("crash", "broke its connection to the grader")
        return value

    def _remote(self, handle: int, class_name: str, methods: str) -> "Remote":
        if handle not in self._remotes:
            self._remotes[handle] = Remote(self, handle, class_name, methods)
        return self._remotes[handle]


class Remote:
    """An object that lives in the worker. One object has one proxy, so `is` works."""

    def __init__(self, conversation: Conversation, handle: int, kind: str, methods: str) -> None:
        self._conversation = conversation
        self._handle = handle
        self._kind = kind
        self._methods = methods

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if self._handle in (MODULE, SUPPORT) or f" {name} " in f" {self._methods} ":
            return functools.partial(self._conversation.call, self, name)
        return self._conversation.get(self, name)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self._conversation.call(self, "__call__", *args, **kwargs)

    def __reduce__(self) -> tuple[Any, ...]:
        return lookup, (self._handle,)

    def __repr__(self) -> str:
        return f"<{self._kind} object>"


class Student(Remote):
    """The student's module. `student.support` is the exercise's support.py, in the worker."""

    @property
    def support(self) -> Remote:
        return Remote(self._conversation, SUPPORT, "module", "")


def snapshot(value: Any) -> Any:
    """A copy of a student's object, with its public attributes to any depth, in one round trip."""
    if isinstance(value, Remote):
        return value._conversation.ask("snapshot", value._handle)
    if isinstance(value, list | tuple):
        return [snapshot(item) for item in value]
    return value


def reseed(student: Student) -> None:
    """Put the worker's global random generators back as they were when the case began."""
    student._conversation.reseed()


@contextlib.contextmanager
def raises(expected: type[Exception]) -> Iterator[None]:
    """Student code in the block must raise `expected`, in any wording."""
    try:
        yield
    except StudentError as error:
        problem = error.details
        if error.status != "raised" or problem["forbidden"]:
            raise
        if expected.__name__ not in problem["types"].split():
            raise
    else:
        raise AssertionError(f"This should raise {expected.__name__}, but it returned.")
