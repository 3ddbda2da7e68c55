"""The one job that a judge process runs, here or on a cluster."""

import functools
from typing import TYPE_CHECKING

from grader.grading.pool import process_launcher
from grader.grading.rubric import Rubric
from grader.printable import printable
from grader.results.record import ExerciseResult, Failure, TaskResult
from grader.submissions.source import Source

if TYPE_CHECKING:
    from grader.checks.scripts import Scripts
    from grader.checks.suite import Suite


def grade_source(rubric: Rubric, source: Source) -> ExerciseResult:
    """Never raises for a fault in a check: that is a result, of the kind `error`."""
    launcher = process_launcher(rubric.confinement)
    try:
        suite, scripts, broken = _proven_suite(rubric)
        from grader.checks.runner import judge

        result = judge(suite, launcher, source, scripts=scripts)
    except Exception as error:
        fault = Failure(kind="error", message=printable(f"The checks could not run: {error}"))
        return ExerciseResult.all_failed(rubric.exercise, source.filename, fault)
    result.tasks = [
        broken.get(task.name, task) if task.failure and task.failure.kind != "todo" else task
        for task in result.tasks
    ]
    return result


@functools.lru_cache(maxsize=2)
def _proven_suite(rubric: Rubric) -> tuple["Suite", "Scripts", dict[str, TaskResult]]:
    """Last come the tasks that the reference fails, where the check is to blame."""
    from grader.sandbox.runtime import Runtime

    exercise, launcher = rubric.exercise, process_launcher(rubric.confinement)
    launcher.prepare(Runtime.of(exercise))  # the server imports while this process does
    from grader.checks.runner import rehearse
    from grader.checks.suite import Suite

    suite = Suite(exercise, rubric.seed)
    result, scripts = rehearse(suite, launcher)
    broken = {}
    for task in result.tasks:
        if task.failure:
            message = (
                "The course's own solution fails this task, so it has no score yet. "
                f"The instructor can see why with 'mlkata verify {exercise.id}'."
            )
            fault = Failure(kind="error", check=task.failure.check, message=message)
            broken[task.name] = TaskResult(name=task.name, failure=fault)
    return suite, scripts, broken
