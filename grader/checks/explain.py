"""Turn a setback into the failure that people read."""

import contextlib
import re
import traceback
from typing import Any

from grader.checks.attempt import Setback
from grader.checks.display import Transcript, show
from grader.checks.proxy import StudentError
from grader.checks.slips import slip_in_error, slip_in_value
from grader.checks.values import NOTHING
from grader.printable import printable
from grader.results.record import Failure, Side
from grader.sandbox.interpreter import MODULE
from grader.sandbox.session import WorkerLost

LOST_KINDS = {"asleep": "timeout", "killed": "crash"}


def explain(setback: Setback, side: Side) -> Failure:
    check, conversation, error = setback.case.check, setback.conversation, setback.error
    transcript = Transcript(conversation.steps, setback.case.inputs)
    fields: dict[str, Any]
    if isinstance(error, AssertionError):
        got, expected = getattr(error, "got", NOTHING), getattr(error, "expected", NOTHING)
        fields = {"kind": "wrong", "message": str(error), "slip": slip_in_value(got, expected)}
        fields |= {
            k: show(v) for k, v in (("got", got), ("expected", expected)) if v is not NOTHING
        }
    elif isinstance(error, StudentError):
        fields = _student_error(error, setback, transcript)
    else:
        fields = explain_error(error).model_dump(exclude_defaults=True)
    if fields["kind"] in ("wrong", "raised") and side == "public":
        fields["defined_at"], global_slip = _inspect_definition(setback)
        fields["slip"] = fields.get("slip") or global_slip
    if package := re.search(r"No module named '(\w+)'", fields["message"] + fields.get("slip", "")):
        fields["missing_package"] = package[1]
    fields = {key: printable(value) for key, value in fields.items()}
    if fields["kind"] in ("todo", "syntax"):
        return Failure(**fields, side=side, check=check.title)
    return Failure(
        **fields,
        side=side,
        check=check.title,
        calls=transcript.calls,
        inputs=transcript.inputs,
        printed=printable(conversation.printed.rstrip(), 1000),
        hint=check.hint
        if fields["kind"] in ("wrong", "timeout", "memory") or side != "public"
        else "",
    )


def explain_error(error: Exception) -> Failure:
    """For a lost worker, or for a fault of our own."""
    if isinstance(error, WorkerLost):
        return Failure(
            kind=LOST_KINDS.get(error.kind, error.kind),  # type: ignore[arg-type]
            message=f"Your code {error.reason}.",
            traceback=printable(error.traceback),
        )
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return Failure(
        kind="error",
        message=printable(
            "The grader or a check failed, so this task has no score yet: "
            f"{type(error).__name__}: {error}"
        ),
        traceback=f"{frame.filename}, line {frame.lineno}, in {frame.name}",
    )


def _student_error(error: StudentError, setback: Setback, transcript: Transcript) -> dict[str, str]:
    step = setback.conversation.steps[-1]
    if error.status == "undefined":
        cause = str(error.details)
        if not cause:
            return {"kind": "todo", "message": f"{step.name} is not defined."}
        kind = "syntax" if cause.startswith("there is a syntax error") else "raised"
        return {"kind": kind, "message": f"{step.name} is not defined, because {cause}"}
    if error.status == "changed":
        arguments: dict[Any, Any] = {**dict(enumerate(step.args or ())), **step.kwargs}
        changed = next((v for key, v in arguments.items() if str(key) == str(error.details)), None)
        name = error.details if str(error.details) in step.kwargs else transcript.argument(changed)
        return {
            "kind": "wrong",
            "message": f"{step.name} changed its input {name}.",
            "slip": "`a -= b` and `a[i] = b` change the caller's array. Work on a copy.",
        }
    problem = error.details
    kind, message = problem["types"].partition(" ")[0], problem["message"]
    fields = {"kind": "raised", "message": f"{kind}: {message}", "traceback": problem["traceback"]}
    if problem["forbidden"]:
        message = f"Your code calls {problem['forbidden']}. This exercise is from scratch."
        return fields | {"kind": "forbidden", "message": message}
    if kind == "NotImplementedError":
        where = problem["traceback"].rpartition(", in ")[2].partition("\n")[0] or step.name
        return {"kind": "todo", "message": f"{where} is not written yet."}
    if "MemoryError" in problem["types"].split():
        return fields | {"kind": "memory", "message": f"Your code ran out of memory. {message}"}
    if kind == "WireError":
        return fields | {"kind": "wrong", "message": f"This cannot be right: {message}."}
    if problem["cause"]:
        return fields | {"slip": f"It has no value because {problem['cause']}"}
    return fields | {"slip": slip_in_error(kind, message)}


def _inspect_definition(setback: Setback) -> tuple[str, str]:
    """Where the code that was called last is defined, and a slip if it reads global data."""
    steps = setback.conversation.steps
    calls = [step for step in steps if step.args is not None]
    for name in [step.name for step in calls if step.owner._handle == MODULE][-1:]:
        with contextlib.suppress(StudentError, WorkerLost, TypeError, ValueError):
            place, found = setback.conversation.ask("definition", name, calls[-1].name)
            slip = f"{name} reads the global {found}. It should use its arguments and self."
            return str(place), slip if found else ""
    return "", ""
