"""Prove that checks survive malformed answers: they must fail the student, not themselves."""

import traceback
from collections.abc import Callable, Iterator
from types import SimpleNamespace
from typing import Any

import numpy as np

from grader.checks.attempt import run_case
from grader.checks.define import Check
from grader.checks.proxy import Remote, StudentError
from grader.checks.suite import Suite
from grader.sandbox.session import Answer, MakeProxy, Session, WorkerLost

EXPECTED_ERRORS = (AssertionError, StudentError, WorkerLost)
WHOLE: dict[str, Callable[[Any], Any]] = {
    "None": lambda value: None,
    "text": lambda value: "junk",
    "one number": lambda value: 0.5,
    "an empty list": lambda value: [],
}
ARRAYS: dict[str, Callable[[np.ndarray], Any]] = {
    "an extra axis": lambda array: array[..., None],
    "a missing row": lambda array: array[:-1] if array.ndim else array,
    "NaN": lambda array: np.full(array.shape, np.nan),
    "huge values": lambda array: np.full(array.shape, 10**6),
}


class Tampering:
    """A session that spoils the first answer to one method or attribute."""

    def __init__(self, session: Session, name: str = "", spoil: Callable[[Any], Any] = str) -> None:
        self.names: dict[str, None] = {}
        self._session = session
        self._name = name
        self._spoil = spoil

    def ask(self, request: tuple[Any, ...], proxy: MakeProxy) -> Answer:
        status, value, printed = self._session.ask(request, proxy)
        name = request[3] if len(request) > 3 else request[1]
        is_construction = request[1] == "call" and isinstance(value, Remote)
        if status == "ok" and name not in self.names and not is_construction:
            self.names[name] = None
            if name == self._name:
                value = self._spoil(value)
        return status, value, printed


def fragile_spots(suite: Suite, session: Session, check: Check) -> Iterator[str]:
    """`session` holds the reference."""
    case = suite.cases(check, "public")[0]
    survey = Tampering(session)
    session.begin(60)
    run_case(suite, survey, case)
    spoilers = WHOLE | {what: _inside(spoil) for what, spoil in ARRAYS.items()}
    for name in survey.names:
        for what, spoil in spoilers.items():
            session.begin(60)
            setback = run_case(suite, Tampering(session, name, spoil), case)
            if setback and not isinstance(setback.error, EXPECTED_ERRORS):
                frames = traceback.extract_tb(setback.error.__traceback__)
                frame = [f for f in frames if f.filename.endswith("checks.py")] or frames
                yield (
                    f"{frame[-1].filename}:{frame[-1].lineno}: {check.name} raises "
                    f"{type(setback.error).__name__} when {name} gives {what}. Read the result "
                    "through array(), number(), indices(), items() or labels() first."
                )
                break


def _inside(spoil: Callable[[np.ndarray], Any]) -> Callable[[Any], Any]:
    def apply(value: Any) -> Any:
        if isinstance(value, tuple | list):
            return type(value)(map(apply, value))
        if isinstance(value, dict):
            return {key: apply(item) for key, item in value.items()}
        if isinstance(value, SimpleNamespace):
            return SimpleNamespace(**apply(vars(value)))
        return spoil(np.asarray(value)) if isinstance(value, np.ndarray | float | int) else value

    return apply
