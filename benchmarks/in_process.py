"""mlkata's checks as a peer runs them: in the student's own process, with no sandbox.

The cases are the same, and none is shrunk. No mistake is diagnosed, which favours the peers.
"""

import functools
import os
from pathlib import Path

from grader.checks.runner import run_task
from grader.checks.suite import Suite
from grader.course.model import Course
from grader.sandbox.session import LocalSession
from grader.submissions.reading import read_source


@functools.cache
def _loaded() -> tuple[Suite, LocalSession]:
    course = Course(Path(os.environ["PEER_COURSE"]))
    exercise = course.exercises[os.environ["PEER_EXERCISE"]]
    suite = Suite(exercise, course.secret_seed())
    (path,) = Path.cwd().glob(f"{exercise.id}.*[yb]")
    return suite, LocalSession(suite.runtime, read_source(path.name, path.read_bytes()))


def passes(task_name: str) -> bool:
    suite, session = _loaded()
    (task,) = (task for task in suite.exercise.tasks if task.name == task_name)
    return not any(run_task(suite, session, task, side) for side in suite.sides)
