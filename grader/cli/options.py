"""Options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from grader.course.model import Course

FOLDER = click.Path(file_okay=False, path_type=Path)
FILE = click.Path(dir_okay=False, path_type=Path)


def _find_course(ctx: click.Context, param: click.Parameter, folder: Path | None) -> "Course":
    from grader.course.model import Course

    return Course.find(folder)


def _split(ctx: click.Context, param: click.Parameter, lists: tuple[str, ...]) -> list[str]:
    return [name for text in lists for name in text.replace(",", " ").split()]


course_option = click.option(
    "--course",
    type=FOLDER,
    metavar="DIR",
    callback=_find_course,
    help="The course's folder. Default: the nearest course.yml.",
)
only_option = click.option(
    "--only", metavar="ID,...", multiple=True, callback=_split, help="Only these exercises."
)
jobs_option = click.option(
    "--jobs", type=click.IntRange(1), metavar="N", help="Processes to use. Default: one per core."
)
ids_argument = click.argument("ids", nargs=-1, metavar="[ID]...")
