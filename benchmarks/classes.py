"""Made-up classes, and the clock and memory gauge that every benchmark uses."""

import contextlib
import csv
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import nbformat
import psutil

from grader.course.model import Course, Exercise
from grader.files import write_file
from grader.publishing.demo import made_up_solution
from grader.publishing.private_copy import bundled_course, write_private_copy

MLKATA = [sys.executable, "-P", "-m", "grader"]


@dataclass
class Cost:
    seconds: float
    cpu_seconds: float
    megabytes: float


@contextlib.contextmanager
def private_course() -> Iterator[Course]:
    """In a folder of its own, whose parent is free for classes and results."""
    with tempfile.TemporaryDirectory() as folder:
        write_private_copy(bundled_course(), Path(folder, "course"))
        yield Course(Path(folder, "course"))


def answers(exercise: Exercise, students: int) -> dict[str, str]:
    """All distinct. Half have one mistake; half are vectorised, and half use plain loops."""
    rng = random.Random(exercise.id)
    styles = ("reference", "alternative")
    return {
        f"s{n:05}": made_up_solution(exercise, rng, n % 2, styles[n // 2 % 2])
        + f"\n# student {n}\n"
        for n in range(students)
    }


def as_notebook(code: str) -> str:
    return nbformat.writes(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)]))


def write_class(
    folder: Path, exercises: Sequence[Exercise], students: int, notebooks: bool = False
) -> Path:
    for exercise in exercises:
        for student, code in answers(exercise, students).items():
            name = f"{exercise.id}.ipynb" if notebooks else f"{exercise.id}.py"
            write_file(folder / student / name, as_notebook(code) if notebooks else code)
    return folder


def grade(course: Course, submissions: Path, out: Path, *options: str) -> Cost:
    return measure([*MLKATA, "grade", submissions, "--out", out, *options], course.root)


def totals(out: Path) -> dict[str, float]:
    with (out / "grades.csv").open(encoding="utf-8") as stream:
        return {row["student"]: float(row["total"]) for row in csv.DictReader(stream)}


def measure(command: Sequence[str | Path], folder: Path) -> Cost:
    """Memory is the peak sum over all processes, with shared pages counted once."""
    started, busy, peak = time.perf_counter(), _busy_seconds(), 0
    process = psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    with contextlib.suppress(psutil.NoSuchProcess):
        while True:
            with contextlib.suppress(psutil.TimeoutExpired):
                status = process.wait(1)
                break
            peak = max(peak, sum(map(_memory, [process, *process.children(recursive=True)])))
    if status:
        raise SystemExit(f"{command} failed")
    return Cost(time.perf_counter() - started, _busy_seconds() - busy, peak / 2**20)


def _memory(process: psutil.Process) -> int:
    try:
        return int(process.memory_full_info().pss)
    except psutil.Error:
        return 0


def _busy_seconds() -> float:
    """Of the whole machine, since a fork server outlives the process that could account for it."""
    times = psutil.cpu_times()
    return float(times.user + times.system)
