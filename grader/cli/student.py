"""Commands for students."""

import contextlib
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli.options import FILE, course_option, ids_argument

if TYPE_CHECKING:
    from grader.course.model import Course, Exercise


def _chosen(course: "Course", ids: tuple[str, ...]) -> list["Exercise"]:
    from grader.student.progress import exercise_here

    here = None if ids else exercise_here(course)
    return [here] if here else course.select(ids)


@click.command()
@ids_argument
@click.option("--watch", is_flag=True, help="Check again on every save.")
@click.option("--junit", type=FILE, help="Also write the results as JUnit XML.")
@click.option("--json", type=FILE, help="Also write the results as JSON.")
@course_option
def check(
    ids: tuple[str, ...], watch: bool, junit: Path | None, json: Path | None, course: "Course"
) -> None:
    """Run the public checks on your work.

    Without an ID: the exercise whose folder you are in, or else all of them.
    Exits with 0 if every task passes, 1 if not, and 2 if the checks could not run.
    """
    from grader.files import write_file
    from grader.reports import ci
    from grader.student import output
    from grader.student.checking import Checker

    exercises = _chosen(course, ids)
    if watch and (junit or json):
        raise click.UsageError("--watch writes no files. Leave out --junit and --json.")
    with contextlib.closing(Checker(course)) as checker:
        if watch:
            return output.watch(course, checker, exercises)
        checked = output.show_check(course, checker, exercises)
    output.tell_github(course, checked)
    if junit:
        write_file(junit, ci.junit_report(checked))
    if json:
        write_file(json, ci.json_report(checked))
    sys.exit(max((2 if r.faulty else int(not r.passed) for _, r in checked), default=0))


@click.command("list")
@course_option
def list_(course: "Course") -> None:
    """Show your progress, and what is next."""
    from grader.student.listing import progress_lines

    click.echo("\n".join(progress_lines(course)))


@click.command()
@click.argument("exercise", metavar="[ID]", required=False)
@click.argument("task", required=False)
@course_option
def hint(exercise: str | None, task: str | None, course: "Course") -> None:
    """Give the next hint for a task."""
    from grader.student.hints import next_hint

    click.echo(next_hint(course, exercise, task))


@click.command()
@ids_argument
@click.option("--count", type=click.IntRange(1), default=5, help="Questions to ask. Default: 5.")
@course_option
def quiz(ids: tuple[str, ...], count: int, course: "Course") -> None:
    """Drill the lessons' questions, missed ones first."""
    from grader.student.quiz import run_quiz

    run_quiz(course, _chosen(course, ids), count)


@click.command()
@ids_argument
@click.option("--out", type=FILE, default="submission.zip", help="Default: submission.zip.")
@course_option
def submit(ids: tuple[str, ...], out: Path, course: "Course") -> None:
    """Write the zip to hand in."""
    from grader.student.checking import Checker
    from grader.student.output import write_submission

    if out.suffix.lower() != ".zip":
        raise click.UsageError("--out must end in .zip, so that it cannot replace your work.")
    with contextlib.closing(Checker(course)) as checker:
        write_submission(course, checker, course.select(ids), out)


COMMANDS = [check, list_, hint, quiz, submit]
