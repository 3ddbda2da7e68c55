"""All that decides a verdict on one exercise, apart from the student's code."""

import functools
import platform
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

import grader
from grader.course.model import PUBLIC_FILES, Exercise
from grader.files import Files, digest, read_files
from grader.sandbox.confine import Confinement

LIBRARIES = ("numpy", "scipy", "scikit-learn", "hypothesis")
JUDGING_CODE = ("checks/*.py", "sandbox/*.py", "results/record.py", "grading/jobs.py")


@dataclass(frozen=True)
class Rubric:
    exercise: Exercise
    seed: str
    confinement: Confinement

    @functools.cached_property
    def digest(self) -> str:
        """Leaves out points and dates, so that changing them runs no student code."""
        e = self.exercise
        limits = ([(t.name, t.seconds) for t in e.tasks], e.forbid, e.allow, e.memory_mb)
        files = judging_files(e)
        return digest(repr((files, limits, self.seed, self.confinement.kind, versions())))


def judging_files(exercise: Exercise) -> Files:
    name = exercise.id
    patterns = [f"exercises/{name}/{file}" for file in PUBLIC_FILES]
    patterns += [f"solutions/{name}/{file}" for file in (f"{name}.py", "checks.py", "*.json")]
    return read_files(exercise.root, *patterns, "solutions/_shared/**/*.py")


@functools.cache
def versions() -> dict[str, str]:
    code = read_files(Path(grader.__file__).parent, *JUDGING_CODE)
    return {
        "mlkata": f"{grader.__version__}+{digest(*code.values())[:8]}",
        "python": platform.python_version(),
        **{name: metadata.version(name) for name in LIBRARIES},
    }
