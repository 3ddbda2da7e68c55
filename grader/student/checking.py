"""Run the public checks on one's own files."""

import contextlib
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from grader.course.model import Course, Exercise
from grader.course.stubs import Interface, defined_names
from grader.files import Files, digest
from grader.results.record import ExerciseResult, Failure, best_result
from grader.sandbox.confine import best_confinement
from grader.sandbox.launch import make_launcher
from grader.submissions.matching import Work
from grader.submissions.source import Source
from grader.submissions.unpack import is_clutter

if TYPE_CHECKING:
    from grader.checks.suite import Suite

POLL_SECONDS = 0.04


def own_paths(root: Path, exercises: Sequence[Exercise]) -> list[Path]:
    """The exercises' own folders, and the places where a shared helper module may be."""
    patterns = ["*.py", "*/*.py", "exercises/*/*.py"]
    patterns += [f"exercises/{e.id}/{files}" for e in exercises for files in ("*.ipynb", "*/*.py")]
    paths = (path for pattern in patterns for path in root.glob(pattern))
    return sorted(p for p in paths if not is_clutter(p.name) and not is_clutter(p.parent.name))


def own_work(exercise: Exercise, root: Path) -> Work:
    files: Files = {}
    for path in own_paths(root, [exercise]):
        with contextlib.suppress(FileNotFoundError):  # an editor may be replacing it
            files[path.relative_to(root).as_posix()] = path.read_bytes()
    return Work(files)


def own_sources(course: Course, exercise: Exercise, root: Path | None = None) -> list[Source]:
    work = own_work(exercise, root or course.root)
    return work.candidates(exercise.id, defined_names(course), f"exercises/{exercise.id}/")


def worked(exercise: Exercise, sources: list[Source]) -> list[Source]:
    as_handed_out = Interface.read(exercise).untouched
    return [source for source in sources if digest(source.text) not in as_handed_out]


class Checker:
    """Keeps its libraries, cases and fork server warm from one check to the next."""

    def __init__(self, course: Course) -> None:
        self._course = course
        self._launcher = make_launcher(best_confinement(course.root))
        self._suites: dict[str, Suite] = {}

    def check(self, exercise: Exercise, sources: list[Source]) -> ExerciseResult:
        if not sources:
            path = f"exercises/{exercise.id}/{exercise.id}.py"
            return ExerciseResult.all_failed(
                exercise, path, Failure(kind="todo", message="the file is missing.")
            )
        suite = self.suite(exercise)
        from grader.checks.runner import judge

        sources = worked(exercise, sources) or sources[-1:]
        return best_result(exercise, [judge(suite, self._launcher, source) for source in sources])

    def suite(self, exercise: Exercise) -> "Suite":
        if exercise.id not in self._suites:
            from grader.sandbox.runtime import Runtime

            self._launcher.prepare(Runtime.of(exercise))  # it imports while this process does
            from grader.checks.suite import Suite

            self._suites[exercise.id] = Suite(exercise)
        return self._suites[exercise.id]

    def check_all(
        self, exercises: Sequence[Exercise], root: Path | None = None
    ) -> Iterator[tuple[Exercise, ExerciseResult]]:
        """Of several exercises, those not started are not loaded."""
        for exercise in exercises:
            sources = own_sources(self._course, exercise, root)
            if len(exercises) > 1 and sources and not worked(exercise, sources):
                todo = Failure(kind="todo", message="not started.")
                yield exercise, ExerciseResult.all_failed(exercise, sources[-1].filename, todo)
            else:
                yield exercise, self.check(exercise, sources)

    def close(self) -> None:
        self._launcher.close()


def saves(course: Course, exercises: Sequence[Exercise]) -> Iterator[list[Exercise]]:
    """Yields all the exercises at first, then after each save those that it may bear on."""

    def stamps() -> set[tuple[Path, int, int]]:
        found = set()
        for path in own_paths(course.root, exercises):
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
