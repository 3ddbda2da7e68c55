"""One exercise's checks, loaded and ready to replay."""

import functools
import importlib
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from grader.checks.baseline import baseline
from grader.checks.cases import PUBLIC_SEED, Case, draw_cases
from grader.checks.define import Check
from grader.course.model import Exercise
from grader.errors import MlkataError, suggest
from grader.results.record import Side
from grader.sandbox.runtime import Runtime

PACKAGES = ("exercises", "solutions")


class Suite:
    """Without a secret seed, only the public side is loaded."""

    def __init__(self, exercise: Exercise, secret_seed: str | None = None) -> None:
        self.exercise = exercise
        self.secret_seed = secret_seed
        self.runtime = Runtime.of(exercise)
        self._cases: dict[tuple[Check, str], list[Case]] = {}
        _mount(exercise.root)
        self.public = self._load("exercises")
        has_hidden = secret_seed is not None and (exercise.secret / "checks.py").exists()
        self.hidden = self._load("solutions") if has_hidden else []
        for task in exercise.tasks:
            if not self.checks(task.name, "public"):
                raise MlkataError(
                    f"{exercise.id}: the task '{task.name}' in course.yml has no public check. "
                    f'Add a @check("{task.name}") to {exercise.public / "checks.py"}.'
                )

    @property
    def sides(self) -> tuple[Side, ...]:
        return ("public",) if self.secret_seed is None else ("public", "secret", "hidden")

    def reseed(self, secret_seed: str) -> None:
        if secret_seed != self.secret_seed:
            self.secret_seed = secret_seed
            self._cases = {
                key: cases for key, cases in self._cases.items() if key[1] == PUBLIC_SEED
            }

    def checks(self, task: str, side: Side) -> list[Check]:
        checks = self.hidden if side == "hidden" else self.public
        return [c for c in checks if c.task == task and (c.is_drawn or side != "secret")]

    def cases(self, check: Check, side: Side) -> list[Case]:
        seed = PUBLIC_SEED if side == "public" else str(self.secret_seed)
        if (check, seed) not in self._cases:
            repeated = len(check.examples) if side == "secret" else 0
            self._cases[check, seed] = draw_cases(check, seed)[repeated:]
        return self._cases[check, seed]

    @functools.cached_property
    def reference(self) -> Any:
        _mount(self.exercise.root)
        return baseline(importlib.import_module(f"solutions.{self.exercise.id}.{self.exercise.id}"))

    def _load(self, package: str) -> list[Check]:
        path = self.exercise.root / package / self.exercise.id / "checks.py"
        try:
            module = importlib.import_module(f"{package}.{self.exercise.id}.checks")
        except Exception as error:
            raise MlkataError(
                f"{path} does not load ({type(error).__name__}: {error}). Repair or restore it."
            ) from error
        values = [v if isinstance(v, list) else [v] for v in vars(module).values()]
        checks = list(dict.fromkeys(c for group in values for c in group if isinstance(c, Check)))
        tasks = [task.name for task in self.exercise.tasks]
        for check in checks:
            if check.task not in tasks:
                raise MlkataError(
                    f"{path}: {check.name} checks the task '{check.task}', which course.yml does "
                    f"not list. {suggest(check.task, tasks)} To leave a task out, give it 0 points."
                )
        return checks


def _mount(root: Path) -> None:
    """Make the course importable as `exercises.<id>` and `solutions.<id>`, and no other course."""
    if getattr(sys.modules.get("exercises"), "__path__", None) == [str(root / "exercises")]:
        return
    for name in [name for name in sys.modules if name.partition(".")[0] in PACKAGES]:
        del sys.modules[name]
    for name in PACKAGES:
        sys.modules[name] = ModuleType(name)
        sys.modules[name].__path__ = [str(root / name)]
    importlib.invalidate_caches()
