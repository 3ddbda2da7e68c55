"""A student's grade after policy: the content of result.json."""

from datetime import datetime
from typing import Literal

from grader.results.record import ExerciseResult, Record

Status = Literal["graded", "missing", "rejected", "error", "unmatched"]


class ExerciseGrade(Record):
    """`points` is None where a person must look first. That is never a zero."""

    exercise: str
    status: Status = "graded"
    points: float | None = None
    possible: float
    raw_points: float | None = None
    submitted: datetime | None = None
    late_percent: float = 0
    lateness: str = ""
    override: str = ""
    result: ExerciseResult | None = None


class StudentGrade(Record):
    format: Literal[1] = 1
    student: str
    name: str = ""
    status: Status
    total: float | None
    possible: float
    problem: str = ""
    exercises: list[ExerciseGrade]
    versions: dict[str, str]

    @classmethod
    def of(
        cls,
        student: str,
        name: str,
        exercises: list[ExerciseGrade],
        versions: dict[str, str],
        problem: str = "",
    ) -> "StudentGrade":
        statuses = {each.status for each in exercises}
        gravest: tuple[Status, ...] = ("error", "rejected", "graded", "missing")
        scores = [each.points for each in exercises if each.points is not None]
        return cls(
            student=student,
            name=name,
            status=next(status for status in gravest if status in statuses),
            total=round(sum(scores), 2) if len(scores) == len(exercises) else None,
            possible=sum(each.possible for each in exercises),
            problem=problem,
            exercises=exercises,
            versions=versions,
        )

    def with_results(self, show: Literal["public", "none"]) -> "StudentGrade":
        """A copy that conceals secret cases, or that holds the points alone."""
        exercises = [
            each.model_copy(
                update={"result": each.result.concealed() if show == "public" else None}
            )
            if each.result
            else each
            for each in self.exercises
        ]
        return self.model_copy(update={"exercises": exercises})
