"""Commands for students."""

import sys
from typing import TYPE_CHECKING

import click

from grader.cli.options import course_option, ids_argument

if TYPE_CHECKING:
    from grader.course.model import Course


@click.command()
@ids_argument
@course_option
def check(ids: tuple[str, ...], course: "Course") -> None:
    """Run the public checks on your work."""
    from grader.sandbox.confine import best_confinement
    from grader.sandbox.launch import make_launcher

    launcher = make_launcher(best_confinement(course.root))
    from grader.sandbox.runtime import Runtime

    exercise = course.select(ids)[0]
    launcher.prepare(Runtime.of(exercise))
    from grader.checks.runner import judge
    from grader.checks.suite import Suite
    from grader.reports.terminal import render
    from grader.submissions.source import Source

    result = judge(
        Suite(exercise), launcher, Source.of_text(exercise.stub.name, exercise.stub.read_text())
    )
    click.echo(render(exercise, result))
    sys.exit(0 if result.passed else 1)


COMMANDS = [check]
