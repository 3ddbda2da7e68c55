"""Time and memory of `mlkata grade`, beside the time of the students' own code."""

import contextlib
import os
import tempfile
import time
from pathlib import Path
from typing import Any

import click

from benchmarks import classes
from grader.checks.runner import run_task
from grader.checks.suite import Suite
from grader.course.model import Course, Exercise
from grader.sandbox.session import LocalSession
from grader.submissions.source import Source

SAMPLE = 12


def students_own_seconds(course: Course, exercise: Exercise) -> float:
    """Processor time inside calls of student code, for the mean submission."""
    suite, spent = Suite(exercise, course.secret_seed()), 0.0

    def timed(call: Any) -> Any:
        def measured(*arguments: Any) -> Any:
            nonlocal spent
            started = time.process_time()
            try:
                return call(*arguments)
            finally:
                spent += time.process_time() - started

        return measured

    for code in classes.answers(exercise, SAMPLE).values():
        with contextlib.closing(
            LocalSession(suite.runtime, Source.of_text("a.py", code))
        ) as session:
            session.begin(0)
            session.interpreter.call = timed(session.interpreter.call)  # type: ignore[union-attr]
            for task in exercise.tasks:
                any(run_task(suite, session, task, side) for side in suite.sides)
    return spent / SAMPLE


@click.command()
@click.argument("ids", nargs=-1)
@click.option("--students", default=300)
@click.option("--together", is_flag=True, help="One run for all the exercises.")
def main(ids: tuple[str, ...], students: int, together: bool) -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with classes.private_course() as course:
        chosen = course.select(ids)
        for exercises in [chosen] if together else [[exercise] for exercise in chosen]:
            folder = Path(tempfile.mkdtemp(dir=course.root.parent))
            submissions = classes.write_class(folder / "class", exercises, students)
            only = ",".join(exercise.id for exercise in exercises)
            cost = classes.grade(course, submissions, folder / "out", "--only", only)
            rerun = classes.grade(course, submissions, folder / "out", "--only", only)
            line = (
                f"{len(exercises)} exercises" if together else only,
                f"{students} students in {cost.seconds:.1f} s",
                f"{cost.megabytes:.0f} MB",
                f"rerun {rerun.seconds:.1f} s",
                f"each {1000 * cost.seconds / students:.0f} ms",
                f"processor {1000 * cost.cpu_seconds / students:.0f} ms",
            )
            own = (
                ""
                if together
                else f", own code {1000 * students_own_seconds(course, exercises[0]):.0f} ms"
            )
            click.echo(", ".join(line) + own)


if __name__ == "__main__":
    main()
