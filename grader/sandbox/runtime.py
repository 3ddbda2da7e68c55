"""What every worker for one exercise has in common, set up once before forking."""

import functools
import importlib
import random
import sys
from dataclasses import dataclass
from types import ModuleType
from typing import TYPE_CHECKING, Any

import numpy as np
import numpy.random.bit_generator

from grader.files import read_text
from grader.sandbox.guard import Guard, Rules
from grader.sandbox.imports import ImportWatcher

if TYPE_CHECKING:
    from grader.course.model import Exercise


@dataclass(frozen=True)
class Runtime:
    """Holds nothing secret: the fork server sees it, and so does every later worker."""

    exercise: str
    names: tuple[str, ...]
    imports: tuple[str, ...]
    support: str | None
    rules: Rules
    memory_mb: int
    lesson: str  # its code, which a student's notebook holds too

    @classmethod
    def of(cls, exercise: "Exercise") -> "Runtime":
        from grader.course.lessons import Lesson
        from grader.course.stubs import Interface

        interface = Interface.read(exercise)
        support = exercise.public / "support.py"
        return cls(
            exercise=exercise.id,
            names=tuple(interface.names),
            imports=tuple(interface.imports),
            support=read_text(support) if support.exists() else None,
            rules=Rules(exercise.forbid, exercise.allow),
            memory_mb=exercise.memory_mb,
            lesson="".join(Lesson.code(exercise)),
        )

    @property
    def support_module(self) -> str:
        return f"exercises.{self.exercise}.support"

    def prepare(self) -> None:
        for name in self.imports:
            importlib.import_module(name)
        if self.support is not None and self.support_module not in sys.modules:
            for name in ("exercises", f"exercises.{self.exercise}", self.support_module):
                vars(sys.modules.setdefault(name, ModuleType(name))).setdefault("__path__", [])
            exec(compile(self.support, "support.py", "exec"), vars(sys.modules[name]))
        process_guard().install(self.rules)


@functools.cache
def process_guard() -> Guard:
    """Make this process repeatable, once, and return its guard."""
    _seed_from_global_generator()
    ImportWatcher(_make_joblib_sequential).watch(["joblib"])
    np.unique(np.median([0.0]))  # NumPy imports parts of itself on first use
    return Guard()


def seed_generators(seed: int) -> None:
    random.seed(seed)
    np.random.seed(seed)


def _seed_from_global_generator() -> None:
    """An unseeded default_rng(), RandomState() or Random() would ask the operating system."""
    vars(numpy.random.bit_generator)["randbits"] = random.getrandbits
    seed = random.Random.seed

    def seed_repeatably(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, random.getrandbits(64) if a is None else a, version)

    random.Random.seed = seed_repeatably  # type: ignore[method-assign]
    random.seed = functools.partial(seed_repeatably, vars(random)["_inst"])


def _make_joblib_sequential() -> None:
    """joblib's own backends need processes or semaphores, which the sandbox denies."""
    if joblib := sys.modules.get("joblib"):
        for name in ("loky", "multiprocessing", "threading"):
            joblib.register_parallel_backend(name, joblib.parallel.BACKENDS["sequential"])
