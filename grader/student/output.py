"""What `check` and `submit` print and write."""

import contextlib
import io
import os
import secrets
import textwrap
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from grader.course.model import Course, Exercise
from grader.errors import MlkataError
from grader.files import write_file
from grader.reports import ci
from grader.reports.terminal import render
from grader.reports.text import points
from grader.student.checking import Checker
from grader.student.progress import Progress
from grader.student.workspace import Workspace, saves


def show_check(course: Course, checker: Checker, exercises: Sequence[Exercise]) -> ci.Checked:
    checked = []
    with _plain_output():
        for exercise, result in checker.check_all(exercises):
            checked.append((exercise, result))
            if len(exercises) == 1 or not result.untouched:
                click.echo(render(exercise, result) + "\n" * (len(exercises) > 1))
    if len(exercises) > 1:
        if waiting := [exercise.id for exercise, result in checked if result.untouched]:
            click.echo(textwrap.fill(f"Not started: {', '.join(waiting)}.", 79))
        earned = sum(result.earned(exercise) for exercise, result in checked)
        possible = sum(exercise.points for exercise in exercises)
        click.secho(f"{points(earned)} of {points(possible)} points in all", bold=True)
    Progress(course).record(result for _, result in checked)
    return checked


def watch(course: Course, checker: Checker, exercises: Sequence[Exercise]) -> None:
    with contextlib.suppress(KeyboardInterrupt):
        for touched in saves(course, exercises):
            click.clear()
            show_check(course, checker, touched)
            click.secho("Watching for your next save. Ctrl-C stops.", dim=True)
            if (likely := Progress(course).current()) in exercises and likely:
                checker.suite(likely)  # loaded now, so that the first save is quick too


def tell_github(course: Course, checked: ci.Checked) -> None:
    if os.environ.get("GITHUB_ACTIONS") != "true":
        return
    inside = Path(os.path.relpath(course.root, os.environ.get("GITHUB_WORKSPACE", "."))).as_posix()
    for line in ci.annotations(checked, "" if inside == "." else f"{inside}/"):
        click.echo(line)
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        with open(summary, "a", encoding="utf-8") as stream:
            stream.write(ci.markdown_summary(checked))


def write_submission(
    course: Course, checker: Checker, exercises: Sequence[Exercise], target: Path
) -> None:
    checked = list(checker.check_all(exercises))
    Progress(course).record(result for _, result in checked)
    workspace = Workspace(course, exercises)
    names = {
        name
        for exercise, result in checked
        for source in workspace.sources(exercise)
        if not result.untouched and source.filename == result.filename
        for name in (source.filename, *(cell.label for cell in source.helpers.values()))
        if (course.root / name).is_file()
    }
    if not names:
        raise MlkataError("Nothing is started, so there is nothing to hand in. See 'mlkata list'.")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name in sorted(names):
            archive.write(course.root / name, name)
    write_file(target, packed.getvalue())
    click.echo(f"Wrote {target}. Hand that in. It holds:")
    click.echo("".join(f"  {name}\n" for name in sorted(names)))
    for exercise, result in checked:
        if not result.untouched:
            left = ", ".join(task.name for task in result.tasks if not task.passed)
            score = f"{exercise.id}: {points(result.earned(exercise))} of {points(exercise.points)}"
            line = f"{score}. " + (f"Still unsolved: {left}." if left else "All solved.")
            click.echo(textwrap.fill(line, 79, subsequent_indent="  "))
    if waiting := [exercise.id for exercise, result in checked if result.untouched]:
        click.echo(textwrap.fill(f"Not started, so left out: {', '.join(waiting)}.", 79))


@contextlib.contextmanager
def _plain_output() -> Iterator[None]:
    """GitHub would obey a line such as `::error::` that student code printed."""
    token = secrets.token_hex(16) if os.environ.get("GITHUB_ACTIONS") == "true" else ""
    if token:
        click.echo(f"::stop-commands::{token}")
    try:
        yield
    finally:
        if token:
            click.echo(f"::{token}::")
