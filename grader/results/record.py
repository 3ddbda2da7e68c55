"""What happened when one submission met one exercise's checks. Stores no points or policy."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, ConfigDict

from grader.course.model import Exercise

Side = Literal["public", "secret", "hidden"]
Kind = Literal[
    "wrong", "raised", "todo", "forbidden", "timeout", "memory", "crash", "syntax", "error"
]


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
    defined_at: str = ""
    missing_package: str = ""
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
    note: str = ""

    @property
    def passed(self) -> bool:
        return all(task.passed for task in self.tasks)

    @property
    def faulty(self) -> bool:
        return any(task.failure and task.failure.kind == "error" for task in self.tasks)

    @property
    def is_settled(self) -> bool:
        """False if a repair to the grader's machine could change it."""
        return not self.faulty and not any(
            t.failure and t.failure.missing_package for t in self.tasks
        )

    @property
    def untouched(self) -> bool:
        return all(task.failure and task.failure.kind == "todo" for task in self.tasks)

    @property
    def unexplained_syntax_errors(self) -> bool:
        """True when a cell was skipped, and no task's failure says so."""
        kinds = [task.failure.kind for task in self.tasks if task.failure]
        return bool(self.syntax_errors) and "syntax" not in kinds

    def earned(self, exercise: Exercise) -> float:
        return exercise.points_for({task.name for task in self.tasks if task.passed})

    def concealed(self) -> "ExerciseResult":
        tasks = [
            TaskResult(name=t.name, failure=t.failure and t.failure.concealed()) for t in self.tasks
        ]
        return self.model_copy(update={"tasks": tasks})

    @classmethod
    def all_failed(cls, exercise: Exercise, filename: str, failure: Failure) -> "ExerciseResult":
        results = [TaskResult(name=task.name, failure=failure) for task in exercise.tasks]
        return cls(exercise=exercise.id, filename=filename, tasks=results)


def best_index(exercise: Exercise, results: Sequence[ExerciseResult]) -> int:
    """Of several files, the one that counts. A fault in any leaves the question open."""
    ranks = [(not r.untouched, r.passed, r.faulty, r.earned(exercise)) for r in results]
    return ranks.index(max(ranks))


def best_result(exercise: Exercise, results: Sequence[ExerciseResult]) -> ExerciseResult:
    """The result that counts, with a note on the others."""
    best = results[best_index(exercise, results)]
    others = ", ".join(
        f"{result.filename} ({result.earned(exercise):g})"
        for result in results
        if result is not best and not result.untouched
    )
    note = f"{best.filename} counts, as the best of several files. The others: {others}."
    return best.model_copy(update={"note": note}) if others else best
