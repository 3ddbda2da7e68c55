"""The schema of course.yml."""

from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BeforeValidator, Field

from grader.course.dates import Typed
from grader.course.yamlfile import Strict
from grader.errors import suggest


def _identifier(name: str) -> str:
    if not (name.isidentifier() and name.isascii()):
        raise ValueError(f"'{name}' must be a Python name: letters, digits and underscores.")
    return name


def _dotted(name: str) -> str:
    if not all(part.isidentifier() for part in name.split(".")):
        raise ValueError(f"'{name}' must be a module or function, such as sklearn.tree.")
    return name


def _zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        from zoneinfo import available_timezones

        advice = suggest(name, sorted(available_timezones()))
        raise ValueError(f"unknown time zone '{name}'. {advice}") from None
    return name


def _points_alone(value: Any) -> Any:
    return value if isinstance(value, dict) else {"points": value}


Name = Annotated[str, AfterValidator(_identifier)]
Dotted = Annotated[str, AfterValidator(_dotted)]
Seconds = Annotated[float, Field(gt=0, le=600)]
Percent = Annotated[float, Field(ge=0, le=100)]


class Limits(Strict):
    seconds: Seconds = 3
    memory_mb: Annotated[int, Field(ge=64)] = 512


class Late(Strict):
    grace_minutes: Annotated[float, Field(ge=0)] = 0
    percent_per_day: Percent = 0
    max_percent: Percent = 100
    flagged_percent: Percent = 0


class TaskEntry(Strict):
    points: Annotated[float, Field(ge=0)]
    seconds: Seconds | None = None
    needs: tuple[Name, ...] = ()


class ExerciseEntry(Strict):
    title: str
    hours: Annotated[float, Field(gt=0)] = 2
    due: Typed | None = None
    seconds: Seconds | None = None
    forbid: tuple[Dotted, ...] = ()
    allow: tuple[Dotted, ...] = ()
    tasks: Annotated[
        dict[Name, Annotated[TaskEntry, BeforeValidator(_points_alone)]], Field(min_length=1)
    ]


class Part(Strict):
    title: str
    exercises: dict[Name, ExerciseEntry]


class Config(Strict):
    format: Literal["1"] = "1"
    title: str
    timezone: Annotated[str, AfterValidator(_zone)] | None = None
    limits: Limits = Field(default_factory=Limits)
    late: Late = Field(default_factory=Late)
    forbid: tuple[Dotted, ...] = ()
    allow: tuple[Dotted, ...] = ()
    parts: list[Part]
