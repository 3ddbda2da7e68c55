"""Commands for instructors."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from grader.cli.options import FOLDER, course_option, jobs_option, only_option
from grader.errors import MlkataError

if TYPE_CHECKING:
    from grader.course.model import Course
    from grader.grading.request import Request
    from grader.reports.overview import Overview

EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
folder_argument = click.argument("folder", metavar="DIR", type=FOLDER)


@click.command()
@click.option("--out", type=FOLDER, default="mlkata-demo", help="Default: mlkata-demo.")
@jobs_option
def demo(out: Path, jobs: int | None) -> None:
    """Grade a made-up class, and say where the report is."""
    from grader.publishing.demo import make_demo

    click.echo(f"Grading a made-up class in {out}. None of these students exists.")
    _grade(make_demo(out), jobs)


@click.command()
@folder_argument
def init(folder: Path) -> None:
    """Make your private copy of the course."""
    from grader.publishing.private_copy import bundled_course, write_private_copy

    write_private_copy(bundled_course(), folder)
    click.echo(f"Wrote {folder}. Keep it private: it holds the solutions and your secret seed.")
    click.echo("Next, from that folder: edit course.yml, then run 'mlkata release DIR'.")


@click.command()
@folder_argument
@only_option
@course_option
def release(folder: Path, only: list[str], course: "Course") -> None:
    """Write the students' handout, or add exercises to it."""
    from grader.publishing.handout import write_handout

    released, kept = write_handout(course, course.select(only), folder)
    click.echo(f"{folder} holds {len(released)} of {len(course.exercises)} exercises.")
    for name in kept:
        click.echo(f"Kept {name}, which was edited there. The course has a newer version.")


@click.command()
@click.argument("submissions", type=click.Path(path_type=Path))
@click.option("--out", type=FOLDER, metavar="DIR", required=True, help="Where the results go.")
@only_option
@click.option("--roster", type=EXISTING_FILE, help="A CSV, Canvas gradebook or Moodle worksheet.")
@click.option("--column", metavar="TITLE", help="The Canvas assignment that gets the total.")
@click.option("--extensions", type=EXISTING_FILE, help="Default: extensions.csv in --out.")
@click.option("--overrides", type=EXISTING_FILE, help="Default: overrides.csv in --out.")
@click.option("--reveal", is_flag=True, help="Show secret cases in the students' feedback.")
@click.option(
    "--gradebook", type=EXISTING_FILE, help="nbgrader's gradebook.db, to write scores to."
)
@jobs_option
@click.option("--scheduler", metavar="ADDRESS", help="Grade on this Dask cluster.")
@click.option("--no-sandbox", is_flag=True, help="Run students' code with all your own rights.")
@course_option
def grade(
    course: "Course",
    only: list[str],
    jobs: int | None,
    scheduler: str | None,
    no_sandbox: bool,
    gradebook: Path | None,
    **options: Any,
) -> None:
    """Grade a class.

    SUBMISSIONS is a Canvas or Moodle download, nbgrader's submitted folder, or a folder with one
    folder, zip or repository per student. Exits with 1 if a fault left someone without a score.
    """
    from grader.grading.request import Request
    from grader.sandbox.confine import Confinement, why_unconfinable

    if not (no_sandbox or scheduler) and (reason := why_unconfinable()):
        raise MlkataError(
            f"Students' code cannot be confined here: {reason}. Grade on Linux, in WSL2 or in CI. "
            "If you trust every submission, pass --no-sandbox."
        )
    private = (course.root, options["submissions"].resolve(), options["out"].resolve())
    confinement = Confinement("none" if no_sandbox else "landlock", private)
    request = Request(course, course.select(only), confinement=confinement, **options)
    overview = _grade(request, jobs, scheduler)
    if gradebook:
        from grader.platforms.nbgrader_gradebook import write_scores

        click.echo(write_scores(gradebook, overview, request.out))
    sys.exit(any(grade.status == "error" for grade in overview.grades))


@click.command()
@click.argument("roster", type=EXISTING_FILE)
@folder_argument
def clone(roster: Path, folder: Path) -> None:
    """Clone each repository on a roster, ready to grade.

    ROSTER has the columns student and repository.
    """
    from grader.platforms.repositories import clone_class

    click.echo(f"Cloned {clone_class(roster, folder)} repositories into {folder}.")


@click.command()
@click.argument("kind", type=click.Choice(["nbgrader", "gradescope", "classroom50"]))
@folder_argument
@only_option
@click.option(
    "--visibility",
    type=click.Choice(["visible", "after_due_date", "after_published", "hidden"]),
    help="When Gradescope shows the scores. Default: visible.",
)
@course_option
def export(
    kind: str, folder: Path, only: list[str], visibility: str | None, course: "Course"
) -> None:
    """Write the exercises for another grading platform."""
    from grader.platforms import bundles

    course.require_solutions()
    exercises = course.select(only)
    if visibility and kind != "gradescope":
        raise click.UsageError("--visibility is for gradescope alone.")
    if kind == "gradescope":
        click.echo(bundles.export_gradescope(course, exercises, folder, visibility or "visible"))
    elif kind == "classroom50":
        click.echo(bundles.export_classroom50(course, exercises, folder))
    else:
        from grader.platforms.nbgrader_export import export_nbgrader

        click.echo(export_nbgrader(course, exercises, folder))


def _grade(request: "Request", jobs: int | None, scheduler: str | None = None) -> "Overview":
    from grader.grading.judges import local_judges
    from grader.grading.pool import default_jobs
    from grader.grading.run import grade_class
    from grader.reports.class_terminal import progress_bar, summary_lines

    if scheduler:
        from grader.grading.cluster import cluster_judges

        judges = cluster_judges(scheduler, request.confinement.kind != "none")
    else:
        judges = local_judges(jobs or default_jobs())
    overview = grade_class(request, judges, progress_bar)
    click.echo("\n".join(summary_lines(overview, request.out)))
    return overview


COMMANDS = [demo, init, release, grade, clone, export]
