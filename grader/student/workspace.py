"""A student's own files: those that answer an exercise, and those that were just saved."""

import contextlib
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from grader.course.model import Course, Exercise
from grader.course.stubs import Interface, defined_names
from grader.files import Files, digest
from grader.submissions.matching import Work
from grader.submissions.source import Source
from grader.submissions.unpack import is_clutter

MODULES = ("*.py", "*/*.py", "exercises/*/*.py", "exercises/*/*/*.py")  # any may be a helper
POLL_SECONDS = 0.04


class Workspace:
    """The files as they are now. `root` is for work that lies outside the course's folder."""

    def __init__(
        self, course: Course, exercises: Sequence[Exercise], root: Path | None = None
    ) -> None:
        root = root or course.root
        files: Files = {}
        for path in _paths(root, exercises):
            with contextlib.suppress(FileNotFoundError):  # an editor may be replacing it
                files[path.relative_to(root).as_posix()] = path.read_bytes()
        self.work = Work(files)
        self._names = defined_names(course)

    def sources(self, exercise: Exercise) -> list[Source]:
        """The files that were worked on, or else one that is as it was handed out."""
        found = self.work.candidates(exercise.id, self._names, f"exercises/{exercise.id}/")
        return [source for source in found if not is_untouched(exercise, source)] or found[-1:]


def is_untouched(exercise: Exercise, source: Source) -> bool:
    return digest(source.text) in Interface.read(exercise).untouched


def saves(course: Course, exercises: Sequence[Exercise]) -> Iterator[list[Exercise]]:
    """Yields all the exercises at first, then after each save those that it may bear on."""

    def stamps() -> set[tuple[Path, int, int]]:
        found = set()
        for path in _paths(course.root, exercises):
            with contextlib.suppress(FileNotFoundError):
                status = path.stat()
                found.add((path, status.st_mtime_ns, status.st_size))
        return found

    checked, last = stamps(), None
    yield list(exercises)
    while True:
        time.sleep(POLL_SECONDS)
        now = stamps()
        if now != checked and now == last:  # twice alike, so the editor has finished writing
            changed, checked = {path for path, *_ in now ^ checked}, now
            touched = [e for e in exercises if any(p.is_relative_to(e.public) for p in changed)]
            yield touched or list(exercises)
        last = now


def _paths(root: Path, exercises: Sequence[Exercise]) -> list[Path]:
    patterns = [*MODULES, *(f"exercises/{exercise.id}/*.ipynb" for exercise in exercises)]
    paths = (path for pattern in patterns for path in root.glob(pattern))
    return sorted(p for p in paths if not is_clutter(p.name) and not is_clutter(p.parent.name))
