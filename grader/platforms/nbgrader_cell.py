"""What a test cell of an exported nbgrader notebook calls."""

import contextlib
import functools
import io
import os
import pickle
from pathlib import Path
from typing import TYPE_CHECKING

from grader.course.model import Course
from grader.errors import MlkataError
from grader.files import read_files
from grader.grading.pool import process_launcher
from grader.notebook import cells_run_so_far
from grader.reports.text import failure_text
from grader.sandbox.confine import best_confinement
from grader.submissions.matching import Work

if TYPE_CHECKING:
    from grader.checks.suite import Suite

# Beside source/ and not in it, since nbgrader releases every file there.
PRIVATE_FOLDER = "mlkata"
RECORDING = "solutions/recorded.pickle"


def score(exercise_id: str, task_name: str) -> float:
    """nbgrader reads a built-in float as the points, and any output on stderr as a zero."""
    with contextlib.redirect_stderr(io.StringIO()):
        from grader.checks.runner import judge

        suite = _suite(exercise_id)
        task = next(task for task in suite.exercise.tasks if task.name == task_name)
        launcher = process_launcher(best_confinement(suite.exercise.root))
        beside = Work(read_files(Path.cwd(), "*.py", "*/*.py"))
        source = cells_run_so_far(f"{exercise_id}.ipynb", beside)
        failure = judge(suite, launcher, source, [task]).tasks[0].failure
    if failure and failure.kind == "error":
        raise MlkataError(failure.concealed().message)
    print(failure_text(failure.concealed()) if failure else f"{task_name} passes.")
    if failure and os.environ.get("NBGRADER_EXECUTION") == "validate":
        raise AssertionError(f"{task_name} does not pass yet.")
    return 0.0 if failure else float(task.points)


@functools.cache
def _suite(exercise_id: str) -> "Suite":
    from grader.checks.suite import Suite
    from grader.platforms.recording import Tape, use_tape

    if os.environ.get("NBGRADER_EXECUTION") != "autograde":
        return Suite(Course.find().exercises[exercise_id])
    # The notebook runs in autograded/<student>/<assignment>, where a student's files also land.
    course = Course.find(Path.cwd().parents[2] / PRIVATE_FOLDER / exercise_id)
    suite = Suite(course.exercises[exercise_id], course.secret_seed())
    use_tape(suite, Tape(pickle.loads((course.root / RECORDING).read_bytes())))
    return suite
