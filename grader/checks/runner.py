"""Judge one submission: the single path behind check, grade, verify and the notebooks."""

import functools
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice

from grader.checks.attempt import Setback, run_case
from grader.checks.cases import Case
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
DIAGNOSED = ("wrong", "raised")
SETBACKS_PER_CHECK = 4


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
            for task in (task for task in tasks if task.name not in failures):
                if failure := run_task(suite, session, task, side, scripts, diagnose=True):
                    failures[task.name] = failure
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
    suite: Suite,
    session: Session,
    task: Task,
    side: Side,
    scripts: Scripts | None = None,
    diagnose: bool = False,
) -> Failure | None:
    try:
        later = setbacks(suite, session, task, side, scripts)
        first = next(later, None)
        if first and isinstance(first.error, WorkerLost) and first.error.kind in RETRIED:
            later = setbacks(suite, session, task, side, scripts)
            first = next(later, None)
        if first is None:
            return None
        failure = explain(first, side)
    except Exception as error:
        failure = explain_error(error)
        failure.side = side
        return failure
    if failure.kind in ("memory", "crash"):
        session.close()  # what it hoarded must not cost the next task
    elif diagnose and side == "public":
        name_mistake(suite, task, failure, chain([first], later))
    elif diagnose and side == "hidden":
        name_mistake(suite, task, failure, probes(suite, session, task, side))
    return failure


def setbacks(
    suite: Suite,
    session: Session,
    task: Task,
    side: Side,
    scripts: Scripts | None = None,
    cases_of: Side | None = None,
) -> Iterator[Setback]:
    """The first few failing cases of each check. The very first decides; the rest diagnose."""
    checks = suite.checks(task.name, side)
    if checks:
        session.begin(task.seconds)
    run: Callable[[Case], Setback | None] = functools.partial(run_case, suite, session)
    if scripts and isinstance(session, WorkerSession):
        run = scripts.case_runner(session, task.seconds)
    found = chain.from_iterable(
        islice(filter(None, map(run, suite.cases(check, cases_of or side))), SETBACKS_PER_CHECK)
        for check in checks
    )
    if first := next(found, None):
        yield first
        session.begin(task.seconds)  # diagnosis has a budget of its own
        yield from found


def probes(suite: Suite, session: Session, task: Task, side: Side) -> Iterator[Setback]:
    """Fingerprints hold for every secret seed, so hidden checks are probed on public cases."""
    return setbacks(suite, session, task, side, cases_of="public")


def name_mistake(suite: Suite, task: Task, failure: Failure, seen: Iterable[Setback]) -> None:
    known = read_fingerprints(suite.exercise, failure.side) if failure.kind in DIAGNOSED else []
    is_catalogued = any(fingerprint.task == task.name for fingerprint in known)
    if is_catalogued and (match := identify(task.name, observe(seen), known)):
        failure.mistake, failure.hint = match.name, match.hint
