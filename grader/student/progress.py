"""What a student has checked, been told and been asked. Losing it loses no work."""

import contextlib
import json
import time
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from grader.course.model import Course, Exercise
from grader.files import write_file

if TYPE_CHECKING:
    from grader.results.record import ExerciseResult


class Progress:
    def __init__(self, course: Course) -> None:
        self._course = course
        self._path = course.root / ".mlkata" / "progress.json"
        stored = {}
        with contextlib.suppress(OSError, ValueError):
            stored = json.loads(self._path.read_bytes())
        self._checks: dict[str, Any] = stored.get("checks", {})
        self.hints_given: dict[str, list[str]] = stored.get("hints", {})
        self.answers: dict[str, int] = stored.get("quiz", {})  # right in a row; -1 if just missed

    def save(self) -> None:
        stored = {"checks": self._checks, "hints": self.hints_given, "quiz": self.answers}
        with contextlib.suppress(OSError):  # a read-only folder can still be checked
            write_file(self._path, json.dumps(stored))

    def record(self, results: Iterable["ExerciseResult"]) -> None:
        for result in results:
            self._checks[result.exercise] = {
                "time": time.time(),
                "started": not result.untouched,
                "passed": [task.name for task in result.tasks if task.passed],
                "hints": {t.name: t.failure.hint for t in result.tasks if t.failure},
            }
        self.save()

    def passed(self, exercise: Exercise) -> list[str]:
        return list(self._checks.get(exercise.id, {}).get("passed", []))

    def open_tasks(self, exercise: Exercise) -> list[str]:
        return [task.name for task in exercise.tasks if task.name not in self.passed(exercise)]

    def is_started(self, exercise: Exercise) -> bool:
        return bool(self._checks.get(exercise.id, {}).get("started"))

    def is_stale(self, exercise: Exercise) -> bool:
        checked = self._checks.get(exercise.id, {}).get("time", float("inf"))
        files = [*exercise.public.glob("*.py"), *exercise.public.glob("*.ipynb")]
        return any(path.stat().st_mtime > checked for path in files)

    def last_hint(self, exercise: Exercise, task: str) -> str:
        return str(self._checks.get(exercise.id, {}).get("hints", {}).get(task, ""))

    def current(self) -> Exercise | None:
        """The unfinished exercise worked on last, or else the first unfinished one."""
        unfinished = [e for e in self._course.exercises.values() if self.open_tasks(e)]
        started = [e for e in unfinished if self.is_started(e)]
        if started:
            return max(started, key=lambda exercise: self._checks[exercise.id]["time"])
        return unfinished[0] if unfinished else None


def exercise_here(course: Course) -> Exercise | None:
    here = Path.cwd().resolve()
    return next((e for e in course.exercises.values() if here.is_relative_to(e.public)), None)
