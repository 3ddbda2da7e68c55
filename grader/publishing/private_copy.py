"""The instructor's copy of the course that ships with mlkata."""

from collections.abc import Sequence
from pathlib import Path

from grader.course.model import SEED_FILE, Course, Exercise
from grader.errors import MlkataError
from grader.files import Files, read_files, require_vacant, write_files
from grader.publishing.engine import PACKAGE, engine_files, template_files
from grader.publishing.handout import public_files
from grader.sandbox.confine import BUNDLED_COURSE


def bundled_course() -> Course:
    for root in (PACKAGE.parent, PACKAGE.parent / BUNDLED_COURSE):
        if (root / "course.yml").is_file() and (root / "solutions").is_dir():
            return Course(root)
    raise MlkataError(
        "This mlkata was installed from a copy of the course, and carries none of its own. "
        "Install it from its wheel or its repository."
    )


def secret_files(course: Course, exercises: Sequence[Exercise]) -> Files:
    """Without the seed."""
    patterns = [f"solutions/{exercise.id}/*" for exercise in exercises]
    return read_files(course.root, *patterns, "solutions/_shared/**/*.py")


def write_private_copy(course: Course, folder: Path) -> None:
    require_vacant(folder)
    exercises = course.select()
    files = public_files(course, exercises) | secret_files(course, exercises)
    files |= read_files(course.root, "course.yml") | engine_files() | template_files("instructor")
    assert SEED_FILE not in files
    write_files(folder, files)
    Course(folder).secret_seed()
