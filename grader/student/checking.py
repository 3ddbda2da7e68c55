"""Run the public checks on one's own files."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from grader.course.model import Course, Exercise
from grader.results.record import ExerciseResult, Failure, best_result
from grader.sandbox.confine import best_confinement
from grader.sandbox.launch import make_launcher
from grader.student.workspace import Workspace, is_untouched
from grader.submissions.source import Source

if TYPE_CHECKING:
    from grader.checks.suite import Suite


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
        workspace = Workspace(self._course, exercises, root)
        for exercise in exercises:
            sources = workspace.sources(exercise)
            if len(exercises) > 1 and sources and is_untouched(exercise, sources[0]):
                todo = Failure(kind="todo", message="not started.")
                yield exercise, ExerciseResult.all_failed(exercise, sources[0].filename, todo)
            else:
                yield exercise, self.check(exercise, sources)

    def close(self) -> None:
        self._launcher.close()
