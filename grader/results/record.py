"""What happened when one submission met one exercise's checks. Holds no points or policy."""

import re
from typing import Literal

from pydantic import BaseModel, ConfigDict

Side = Literal["public", "secret", "hidden"]
Kind = Literal[
    "wrong", "raised", "todo", "forbidden", "timeout", "memory", "crash", "syntax", "error"
]
UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def printable(text: str, limit: int = 2000) -> str:
    """Text that cannot move a terminal's cursor or break an encoder."""
    shortened = text if len(text) <= limit else text[:limit] + " ..."
    return UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], shortened)


class Record(BaseModel):
    model_config = ConfigDict(defer_build=True)


class Failure(Record):
    """`kind` "error" is a fault in the grader or in a check, and is never scored."""

    kind: Kind
    check: str = ""
    side: Side = "public"
    message: str = ""
    calls: list[str] = []
    inputs: dict[str, str] = {}
    expected: str = ""
    got: str = ""
    traceback: str = ""
    printed: str = ""
    slip: str = ""
    mistake: str = ""
    hint: str = ""

    def concealed(self) -> "Failure":
        """All that a student may see of a case that is not public."""
        if self.side == "public":
            return self
        return Failure(
            kind="error" if self.kind == "error" else "wrong",
            check=self.check,
            side=self.side,
            message=f"This failed on a {self.side} case, whose details are not shown.",
            mistake=self.mistake,
            hint=self.hint,
        )


class TaskResult(Record):
    name: str
    failure: Failure | None = None

    @property
    def passed(self) -> bool:
        return self.failure is None


class ExerciseResult(Record):
    exercise: str
    filename: str
    tasks: list[TaskResult]
    syntax_errors: str = ""

    @property
    def passed(self) -> bool:
        return all(task.passed for task in self.tasks)

    @property
    def faulty(self) -> bool:
        return any(task.failure and task.failure.kind == "error" for task in self.tasks)

    @property
    def untouched(self) -> bool:
        return all(task.failure and task.failure.kind == "todo" for task in self.tasks)

    @classmethod
    def all_failed(
        cls, exercise: str, filename: str, tasks: list[str], failure: Failure
    ) -> "ExerciseResult":
        results = [TaskResult(name=name, failure=failure) for name in tasks]
        return cls(exercise=exercise, filename=filename, tasks=results)
