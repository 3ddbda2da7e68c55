"""What the instructor asked `grade` for."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.course.model import Course, Exercise
from grader.sandbox.confine import Confinement


@dataclass
class Request:
    course: Course
    exercises: Sequence[Exercise]
    submissions: Path
    out: Path
    confinement: Confinement
    roster: Path | None = None
    column: str | None = None
    extensions: Path | None = None
    overrides: Path | None = None
    reveal: bool = False
