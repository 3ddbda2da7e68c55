"""Judge one submission: the single path behind check, grade, verify and the notebooks."""

from collections.abc import Sequence

from grader.checks.attempt import Setback, first_setback
from grader.checks.diagnosis import identify, observe, read_fingerprints
from grader.checks.explain import explain, explain_error
from grader.checks.scripts import Scripts
from grader.checks.suite import Suite
from grader.course.model import Task
from grader.files import read_text
from grader.printable import printable
from grader.results.record import ExerciseResult, Failure, Side, TaskResult
from grader.sandbox.launch import Launcher
from grader.sandbox.session import Session, WorkerLost, WorkerSession
from grader.submissions.source import Source

RETRIED = ("asleep", "killed")  # the machine, and not the code, may be to blame


def judge(
    suite: Suite,
    launcher: Launcher,
    source: Source,
    tasks: Sequence[Task] = (),
    scripts: Scripts | None = None,
) -> ExerciseResult:
    """A task earns its points when every check passes on every side."""
    tasks = tasks or suite.exercise.tasks
    if source.unreadable:
        unreadable = Failure(kind="syntax", message=source.unreadable)
        return ExerciseResult.all_failed(suite.exercise, source.filename, unreadable)
    failures: dict[str, Failure] = {}
    session = WorkerSession(launcher, suite.runtime, source)
    try:
        # All that a student is shown is settled before the worker sees a secret case.
        for side in suite.sides:
            open_tasks = [task for task in tasks if task.name not in failures]
            for task in open_tasks:
                if failure := run_task(suite, session, task, side, scripts):
                    failures[task.name] = failure
            for task in open_tasks:
                if side != "secret" and task.name in failures:
                    name_mistake(suite, session, task, failures[task.name])
    finally:
        session.close()
    if session.syntax_errors and len(source.cells) == 1:
        for name, failure in failures.items():
            if failure.kind == "todo" and failure.message.endswith("is not defined."):
                failures[name] = Failure(kind="syntax", message=printable(session.syntax_errors))
    return ExerciseResult(
        exercise=suite.exercise.id,
        filename=printable(source.filename),
        tasks=[TaskResult(name=task.name, failure=failures.get(task.name)) for task in tasks],
        syntax_errors=printable(session.syntax_errors),
    )


def rehearse(suite: Suite, launcher: Launcher) -> tuple[ExerciseResult, Scripts]:
    """Judge the reference, and record the scripts for everyone after it."""
    text = read_text(suite.exercise.reference)
    scripts = Scripts(suite)
    result = judge(suite, launcher, Source.of_text("reference.py", text), scripts=scripts)
    scripts.is_recording = False
    return result, scripts


def run_task(
    suite: Suite, session: Session, task: Task, side: Side, scripts: Scripts | None = None
) -> Failure | None:
    try:
        setback = _attempt(suite, session, task, side, scripts)
        if setback and isinstance(setback.error, WorkerLost) and setback.error.kind in RETRIED:
            setback = _attempt(suite, session, task, side, scripts)
        failure = explain(setback, side) if setback else None
    except Exception as error:
        failure = explain_error(error)
        failure.side = side
    if failure and failure.kind in ("memory", "crash"):
        session.close()  # what it hoarded must not cost the next task
    return failure


def _attempt(
    suite: Suite, session: Session, task: Task, side: Side, scripts: Scripts | None
) -> Setback | None:
    checks = suite.checks(task.name, side)
    if checks:
        session.begin(task.seconds)
    for check in checks:
        cases = suite.cases(check, side)
        if scripts and isinstance(session, WorkerSession):
            setback = scripts.first_setback(session, check, cases, task.seconds)
        else:
            setback = first_setback(suite, session, check, cases)
        if setback:
            return setback
    return None


def name_mistake(suite: Suite, session: Session, task: Task, failure: Failure) -> None:
    if failure.kind not in ("wrong", "raised"):
        return
    known = [f for f in read_fingerprints(suite.exercise, failure.side) if f.task == task.name]
    if known and (match := identify(observe(suite, session, task, failure.side), known)):
        failure.mistake, failure.hint = match.name, match.hint
