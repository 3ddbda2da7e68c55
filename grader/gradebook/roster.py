"""Read a plain roster, a Canvas gradebook or a Moodle worksheet."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from grader.errors import MlkataError
from grader.gradebook.table import Table, cell, parse_number, read_table, squash
from grader.printable import printable

IDS = (
    *("student id", "id", "id number", "student number", "sid", "user id", "username", "login"),
    *("identifier", "student", "github", "github username", "sis login id", "sis user id"),
    *("email", "email address"),
)
NAMES = ("name", "full name", "student name", "student")
FIRST, LAST = ("first name", "given name"), ("last name", "surname", "family name")
CANVAS_ASSIGNMENT = re.compile(r"(.*?) ?[(（]\d+[)）]")
PARTICIPANT = re.compile(r"\D+?\s*(\d+)")


@dataclass
class Person:
    id: str
    name: str = ""
    aliases: list[str] = field(default_factory=list)  # logins, e-mail addresses, other ids
    group: str = ""
    submitted: str = ""  # as typed; read only if a deadline needs it
    line: int = 0
    extension: str = ""  # as typed


@dataclass
class Roster:
    kind: Literal["plain", "canvas", "moodle"]
    table: Table
    people: list[Person]


def read_roster(path: Path) -> Roster:
    known = {squash(name) for name in (*IDS, *NAMES, *LAST)}

    def is_header(cells: list[str]) -> bool:
        # Moodle's first header is translated: Identifier, Identificador, Identifiant, ID.
        return bool(known.intersection(cells)) or cells[0].startswith("identif")

    table = read_table(path, is_header, "a column 'student', 'id' or 'name'")
    if moodle_grade_column(table) is not None:
        roster = Roster("moodle", table, list(_moodle_people(table)))
    elif _is_canvas(table):
        roster = Roster("canvas", table, list(_people(table, ("id",))))
    else:
        roster = Roster("plain", table, list(_people(table, (*IDS, *NAMES))))
    if not roster.people:
        raise MlkataError(f"{path} lists no students. Export the roster again.")
    first: dict[str, Person] = {}
    for person in roster.people:
        if (other := first.setdefault(person.id.casefold(), person)) is not person:
            raise table.problem(
                person.line,
                f"'{person.id}' is also on line {other.line}. Keep one row, or if they are two "
                "people, add a column 'id'.",
            )
    return roster


def moodle_grade_column(table: Table) -> int | None:
    """Headers are translated, so this goes by shape: Grade precedes the one Maximum Grade."""
    if None not in (table.column("identifier"), table.column("maximum grade")):
        return table.column("grade")
    rows = list(table.rows.values())
    if len(table.header) < 7 or not rows or not all(PARTICIPANT.fullmatch(r[0]) for r in rows):
        return None
    for index in range(3, len(table.header) - 2):
        maximum = rows[0][index]
        is_maximum = re.fullmatch(r"\d+[.,]\d\d+", maximum) and parse_number(maximum)
        if is_maximum and all(
            row[index] == maximum and parse_number(row[index + 1]) is None for row in rows
        ):
            return index - 1
    return None


def _is_canvas(table: Table) -> bool:
    names = set(map(squash, table.header))
    is_named = {"id", "section"} <= names and bool(names & {"student", "lastname"})
    return is_named and bool(
        names & {"sisloginid", "currentscore"}
        or any(map(CANVAS_ASSIGNMENT.fullmatch, table.header))
    )


def _people(table: Table, id_names: tuple[str, ...]) -> Iterator[Person]:
    columns = {
        "id": table.column(*id_names),
        "name": table.column(*NAMES),
        "first": table.column(*FIRST),
        "last": table.column(*LAST),
        "group": table.column("group", "team"),
        "submitted": table.column("submitted", "submitted at", "submission time"),
    }
    others = [index for title in IDS if (index := table.column(title)) is not None]
    is_canvas = _is_canvas(table)
    for line, row in table.rows.items():
        read = {key: printable(cell(row, columns, key), 200) for key in columns}
        name = read["name"] or f"{read['first']} {read['last']}".strip()
        aliases = [row[index] for index in others if row[index] and index != columns["name"]]
        if is_canvas and (not read["id"] or name in ("Student, Test", "Test Student")):
            continue  # the posting row, Points Possible, and the Student View account
        if not (key := read["id"] or next(iter(aliases), name)):
            raise table.problem(line, "this row names no student. Fill it in or delete it.")
        key = re.sub(r"^(\d+)\.0$", r"\1", key)  # as a spreadsheet may save a number
        yield Person(key, name, aliases, read["group"], read["submitted"], line)


def _moodle_people(table: Table) -> Iterator[Person]:
    columns = {
        "id": table.column("identifier") or 0,
        "name": table.column("full name") if table.column("grade") else 1,
        "group": table.column("group"),
        "submitted": table.column("last modified (submission)"),
        "status": table.column("status"),
    }
    for line, row in table.rows.items():
        read = {key: printable(cell(row, columns, key), 200) for key in columns}
        if not (participant := PARTICIPANT.fullmatch(read["id"])):
            raise table.problem(line, "this is not 'Participant <number>'. Download it again.")
        aliases = [read["id"], *(text for text in row if re.fullmatch(r"\S+@\S+", text))]
        submitted = read["submitted"].strip("-")
        granted = re.search(r"Extension granted until: (.+?)(?: - |$)", read["status"])
        extension = granted[1] if granted else ""
        yield Person(
            participant[1], read["name"], aliases, read["group"], submitted, line, extension
        )
