"""Commands for those who write exercises."""

import sys
import textwrap
from typing import TYPE_CHECKING

import click

from grader.cli.options import course_option, ids_argument, jobs_option

if TYPE_CHECKING:
    from grader.course.model import Course


@click.command()
@click.argument("name", metavar="ID")
@course_option
def new(name: str, course: "Course") -> None:
    """Start an exercise from a small working one."""
    from grader.authoring.new import scaffold

    for path in scaffold(course, name):
        click.echo(f"Wrote {path}")
    click.echo(f"Listed it in course.yml. Edit these, then run 'mlkata verify --fix {name}'.")


@click.command()
@ids_argument
@click.option("--fix", is_flag=True, help="Regenerate stubs, hints and fingerprints.")
@click.option("--seeds", type=click.IntRange(1), default=3, help="Secret seeds to try. Default: 3.")
@click.option("--mutate", is_flag=True, help="Grade mechanical mutants, and list the survivors.")
@jobs_option
@course_option
def verify(
    ids: tuple[str, ...], fix: bool, seeds: int, mutate: bool, jobs: int | None, course: "Course"
) -> None:
    """Prove the course sound."""
    from grader.authoring.runs import mutate_course, verify_course

    course.require_solutions()
    complaints = 0
    for headline, details in (
        mutate_course(course, ids, jobs) if mutate else verify_course(course, ids, jobs, seeds, fix)
    ):
        click.echo(headline)
        for detail in details:
            click.echo("  - " + textwrap.indent(detail.replace(f"{course.root}/", ""), "    ")[4:])
        complaints += len(details)
    sys.exit(1 if complaints else 0)


COMMANDS = [new, verify]
