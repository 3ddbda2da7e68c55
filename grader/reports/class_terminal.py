"""A class in the terminal: the progress bar, and the summary after it."""

import sys
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

import click

from grader.reports.overview import Overview
from grader.reports.text import points

T = TypeVar("T")
MAX_LISTED = 10


def progress_bar(items: Iterable[T], count: int) -> Iterator[T]:
    hidden = not sys.stderr.isatty()
    with click.progressbar(items, count, "Grading", hidden, show_pos=True, file=sys.stderr) as bar:
        yield from bar


def summary_lines(overview: Overview, out: Path) -> Iterator[str]:
    statuses = Counter(grade.status for grade in overview.grades).most_common()
    counts = ", ".join(f"{count} {status}" for status, count in statuses)
    students = "1 student" if len(overview.grades) == 1 else f"{len(overview.grades)} students"
    yield click.style(f"{students}: {counts}.", bold=True)
    yield f"Median {points(overview.median)} of {points(overview.possible)} points."
    yield f"Files run: {overview.judged}. The rest were unchanged or identical."
    names = {grade.student: grade.name or grade.student for grade in overview.grades}
    urgent = []
    for item in (item for item in overview.attention if item.kind != "Similar"):
        who = f"{len(item.students)} students" if len(item.students) > 1 else "".join(item.students)
        who = f" ({names.get(who, who)})" if who else ""
        urgent.append(f"{item.kind}{who}: {item.text}")
    yield from _section("Needs a person", urgent)
    moved = [f"{names.get(student, student)}: {change}" for student, change in overview.moved]
    yield from _section("Moved since the last run", moved)
    notes = []
    if overview.untimed:
        notes.append(
            f"There is no submission time for {len(overview.untimed)} of the students, so only the "
            "LMS's late flag, where it has one, counts against the deadline."
        )
    if unset := len(overview.exercises) - len(overview.handed_in):
        notes.append(
            f"Nobody handed in {unset} of the exercises. They count as 0 in grades.csv, but not in "
            "a file for the LMS. --only ID,... leaves them out."
        )
    if overview.new_columns:
        notes.append(
            f"Canvas has no assignment called {' or '.join(map(repr, overview.new_columns))}, and "
            "will offer to add it. To fill an existing one, pass --column TITLE."
        )
    yield from _section("Note", notes)
    yield f"\nReport    {out / 'report.html'}"
    yield f"Grades    {out / 'grades.csv'}"
    if overview.lms_file:
        yield f"To upload {overview.lms_file}"
    yield f"Feedback  {out / 'students'}"


def _section(title: str, lines: list[str]) -> Iterator[str]:
    if lines:
        yield click.style(f"\n{title}", bold=True)
    for line in lines[:MAX_LISTED]:
        yield textwrap.fill(line, 79, initial_indent="- ", subsequent_indent="  ")
    if len(lines) > MAX_LISTED:
        yield f"- and {len(lines) - MAX_LISTED} more, in the report"
