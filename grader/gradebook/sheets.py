"""grades.csv, and a Canvas gradebook or Moodle worksheet filled in for upload."""

import re
from collections.abc import Sequence

from grader.course.model import Exercise
from grader.errors import MlkataError, suggest
from grader.gradebook.roster import CANVAS_ASSIGNMENT, Roster, moodle_grade_column
from grader.gradebook.table import Table, csv_text, parse_number, squash
from grader.reports.text import points
from grader.results.grades import StudentGrade

# In the order that Canvas's import requires.
CANVAS_IDENTITY = (
    *("Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID"),
    *("Integration ID", "Root Account", "Section"),
)
OUR_FEEDBACK = re.compile(r"(?:\w+ [\d.]+/[\d.]+(?:; |$))*")  # empty, or from an earlier upload
UNTOUCHABLE = ("EX", "N/A")

Column = tuple[str, int | None, Sequence[Exercise]]  # header, place in the export, what it sums


def grades_csv(exercises: Sequence[Exercise], grades: Sequence[StudentGrade]) -> str:
    rows = [["student", "status", *(exercise.id for exercise in exercises), "total", "name"]]
    for grade in grades:
        scores = [*(each.points for each in grade.exercises), grade.total]
        cells = ["" if score is None else points(score) for score in scores]
        rows.append([grade.student, grade.status, *cells, grade.name])
    return csv_text(rows)


def canvas_columns(table: Table, exercises: Sequence[Exercise], chosen: str | None) -> list[Column]:
    """An exercise goes to the assignment of its name; with `chosen`, all go to that one."""
    titles = {
        index: match[1]
        for index, header in enumerate(table.header)
        if (match := CANVAS_ASSIGNMENT.fullmatch(header))
    }

    def find(*names: str) -> int | None:
        keys = set(map(squash, names))
        found = [i for i in titles if {squash(titles[i]), squash(table.header[i])} & keys]
        if len(found) > 1:
            raise MlkataError(
                f"{table.path} has several assignments called '{names[0]}'. "
                f'Choose one with --column "{table.header[found[0]]}".'
            )
        return found[0] if found else None

    if chosen is None:
        places = [(find(exercise.title, exercise.id), exercise) for exercise in exercises]
        return [(e.title if i is None else table.header[i], i, [e]) for i, e in places]
    if (index := find(chosen)) is None:
        advice = suggest(chosen, titles.values())
        raise MlkataError(f"{table.path} has no assignment '{chosen}'. {advice}")
    return [(table.header[index], index, exercises)]


def canvas_csv(roster: Roster, columns: list[Column], grades: Sequence[StudentGrade]) -> str:
    """Other assignments and ungraded students are left out, so that Canvas leaves them alone."""
    table = roster.table
    identity = {name: i for name in CANVAS_IDENTITY if (i := table.column(name)) is not None}
    blank = [""] * len(table.header)
    possible = next((r for r in table.rows.values() if "pointspossible" in map(squash, r)), blank)
    comma = any("," in text and parse_number(text) is not None for text in possible)
    comma |= possible is blank and table.delimiter == ";"
    maxima = [
        (index is not None and parse_number(possible[index])) or sum(e.points for e in exercises)
        for _, index, exercises in columns
    ]
    label = ["    Points Possible", *[""] * (len(identity) - 1)]
    rows = [[*identity, *(header for header, _, _ in columns)]]
    rows.append(label + [_decimal(maximum, comma) for maximum in maxima])
    for person, grade in zip(roster.people, grades, strict=False):
        row = table.rows[person.line]
        old = ["" if index is None else row[index] for _, index, _ in columns]
        shares = [_share(grade, exercises) for _, _, exercises in columns]
        new = [
            text if share is None or text.upper() in UNTOUCHABLE else _decimal(share * top, comma)
            for text, share, top in zip(old, shares, maxima, strict=True)
        ]
        if any(share is not None for share in shares):
            rows.append(
                [person.id if name == "ID" else row[i] for name, i in identity.items()] + new
            )
    return csv_text(rows, table.delimiter)


def moodle_csv(
    roster: Roster, exercises: Sequence[Exercise], grades: Sequence[StudentGrade]
) -> str:
    table = roster.table
    column, feedback = moodle_grade_column(table), table.column("feedback comments")
    assert column is not None
    rows = [table.header]
    for person, grade in zip(roster.people, grades, strict=False):
        row = list(table.rows[person.line])
        maximum = row[table.column("maximum grade") or column + 1]
        if (top := parse_number(maximum)) is None:
            raise table.problem(person.line, "the assignment has no maximum. Grade it in points.")
        if (share := _share(grade, exercises)) is not None:
            row[column] = _decimal(share * top, "," in maximum)
            if feedback is not None and OUR_FEEDBACK.fullmatch(row[feedback]):
                row[feedback] = "; ".join(
                    f"{part.exercise} {points(part.points or 0)}/{points(part.possible)}"
                    for part in grade.exercises
                    if part.exercise in {exercise.id for exercise in exercises}
                )
        rows.append(row)
    return csv_text(rows, keep=feedback)  # with commas, which Moodle's import expects


def _share(grade: StudentGrade, exercises: Sequence[Exercise]) -> float | None:
    """None where we did not grade: nothing handed in, or a part without a score."""
    parts = [each for each in grade.exercises if each.exercise in {e.id for e in exercises}]
    if all(p.status == "missing" for p in parts) or any(p.points is None for p in parts):
        return None
    return sum(p.points or 0 for p in parts) / (sum(p.possible for p in parts) or 1)


def _decimal(value: float, comma: bool) -> str:
    return f"{value:.2f}".replace(".", "," if comma else ".")
