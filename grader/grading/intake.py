"""Read each student's upload, and put the sources that need a verdict in the store."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from grader.course.dates import in_zone, parse_date
from grader.course.model import Course, Exercise
from grader.gradebook.enrolment import Student
from grader.gradebook.roster import Roster
from grader.results.store import Store
from grader.submissions.matching import Work
from grader.submissions.tree import Unreadable
from grader.submissions.unpack import Unpacked

MAX_LISTED = 10


@dataclass
class Intake:
    student: Student
    sources: dict[str, list[str]] = field(default_factory=dict)  # store keys, by exercise
    files: list[str] = field(default_factory=list)  # a few, to explain what is missing
    rejected: str = ""


def take_in(
    student: Student,
    exercises: Sequence[Exercise],
    names: Mapping[str, Collection[str]],
    store: Store,
) -> Intake:
    try:
        unpacked = Unpacked(node for upload in student.uploads for node in upload.nodes)
        work = Work(unpacked.code)
        found = {exercise.id: work.candidates(exercise.id, names) for exercise in exercises}
    except Unreadable as error:
        return Intake(student, rejected=str(error))
    sources = {name: list(map(store.add_source, each)) for name, each in found.items()}
    return Intake(student, sources, [*unpacked.code, *unpacked.others][:MAX_LISTED])


def roster_times(
    roster: Roster | None, course: Course, field: Literal["submitted", "extension"]
) -> dict[str, datetime]:
    times = {}
    for person in roster.people if roster else ():
        try:
            if typed := getattr(person, field):
                times[person.id] = in_zone(parse_date(typed), course.config.timezone)
        except ValueError as error:
            assert roster is not None
            raise roster.table.problem(person.line, str(error)) from None
    return times
