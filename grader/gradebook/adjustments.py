"""extensions.csv and overrides.csv: what the instructor decides for single students."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from grader.course.dates import in_zone, parse_date
from grader.course.model import Course
from grader.errors import suggest
from grader.gradebook.enrolment import Directory
from grader.gradebook.roster import Person
from grader.gradebook.table import Table, cell, parse_number, read_table, squash
from grader.printable import printable

EXTENSIONS = ("student", "exercise", "due")
OVERRIDES = ("student", "exercise", "points", "comment")
SYNONYMS = {
    "student": ("student id", "id", "name"),
    "due": ("due date", "deadline"),
    "points": ("score", "grade"),
    "comment": ("comments", "reason"),
}
EVERY_EXERCISE = ""

Key = tuple[str, str]  # student, exercise


@dataclass(frozen=True)
class Override:
    points: float
    comment: str


def read_extensions(path: Path, course: Course, people: list[Person]) -> dict[Key, datetime]:
    extensions = {}
    for table, line, key, row in _rows(path, EXTENSIONS, course, people):
        try:
            extensions[key] = in_zone(parse_date(row["due"]), course.config.timezone)
        except ValueError as error:
            raise table.problem(line, str(error)) from None
    return extensions


def read_overrides(path: Path, course: Course, people: list[Person]) -> dict[Key, Override]:
    overrides = {}
    for table, line, key, row in _rows(path, OVERRIDES, course, people):
        if key[1] == EVERY_EXERCISE:
            raise table.problem(line, "an override needs an exercise. Name one.")
        points, possible = parse_number(row["points"]), course.exercises[key[1]].points
        if points is None or not 0 <= points <= possible:
            message = f"'{row['points']}' is not a number from 0 to {possible:g}. Give the points."
            raise table.problem(line, message)
        # This also catches 7,5 split into 7 points and the comment 5.
        if not any(character.isalpha() for character in row["comment"]):
            raise table.problem(line, "an override needs a comment in words. Say why.")
        overrides[key] = Override(points, printable(row["comment"]))
    return overrides


def _rows(
    path: Path, names: tuple[str, ...], course: Course, people: list[Person]
) -> Iterator[tuple[Table, int, Key, dict[str, str]]]:
    spellings = {name: (name, *SYNONYMS.get(name, ())) for name in names}

    def is_header(cells: list[str]) -> bool:
        return all(set(map(squash, titles)) & set(cells) for titles in spellings.values())

    if not path.read_bytes().strip():
        return
    table = read_table(path, is_header, f"the columns {', '.join(names)}")
    columns = {name: table.column(*titles) for name, titles in spellings.items()}
    directory = Directory(people if table.rows else [])
    exercises = {squash(text): e.id for e in course.exercises.values() for text in (e.title, e.id)}
    exercises |= {"": EVERY_EXERCISE, "all": EVERY_EXERCISE}
    lines: dict[Key, int] = {}
    for line, cells in table.rows.items():
        row = {name: cell(cells, columns, name) for name in names}
        found, typed = directory.find(row["student"]), printable(row["student"], 80)
        if not found:
            advice = suggest(typed, [text for p in people for text in (p.id, p.name) if text])
            raise table.problem(line, f"there is no student '{typed}'. {advice}")
        if len(found) > 1:
            ids = " or ".join(person.id for person in found[:3])
            raise table.problem(line, f"'{typed}' fits several students. Write {ids}.")
        if squash(row["exercise"]) not in exercises:
            advice = suggest(row["exercise"], course.exercises)
            raise table.problem(line, f"there is no exercise '{row['exercise']}'. {advice}")
        key = (found[0].id, exercises[squash(row["exercise"])])
        if lines.setdefault(key, line) != line:
            raise table.problem(line, f"line {lines[key]} is about the same work. Keep one.")
        yield table, line, key, row
