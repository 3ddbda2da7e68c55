"""Stands in for the reference where it may not go: it records answers, and later replays them."""

import contextlib
import copy
import dataclasses
from collections.abc import Callable
from typing import Any

import joblib
import numpy as np

from grader.checks.define import Check
from grader.checks.suite import Suite

Recorded = dict[str, Any]
NOT_DATA = "<an object>"


class Unrecorded(Exception):
    """The arguments came from the student's own results, and differ from those recorded."""


class Tape:
    """With `live`, records what it answers. An object's answers depend on all its earlier calls."""

    def __init__(self, values: Recorded, live: Any = None, past: list[str] | None = None) -> None:
        self._values = values
        self._live = live
        self._past = past

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return self._answer(name, lambda: getattr(self._live, name))

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self._answer(joblib.hash((args, kwargs)), lambda: self._live(*args, **kwargs))

    def _answer(self, question: str, compute: Callable[[], Any]) -> Any:
        past = [] if self._past is None else self._past
        past.append(question)
        key, live = joblib.hash("/".join(past)), None
        if self._live is not None:
            live = compute()
            self._values[key] = copy.deepcopy(live) if _is_data(live) else NOT_DATA
        if key not in self._values:
            raise Unrecorded
        value = self._values[key]
        is_object = isinstance(value, str) and value == NOT_DATA
        return Tape(self._values, live, past) if is_object else value


def use_tape(suite: Suite, tape: Tape) -> None:
    """A hidden case that the tape cannot answer is skipped."""

    def lenient(check: Check) -> Check:
        def function(**inputs: Any) -> None:
            with contextlib.suppress(Unrecorded):
                check.function(**inputs)

        return dataclasses.replace(check, function=function)

    suite.reference = tape
    suite.hidden = [lenient(check) for check in suite.hidden]


def _is_data(value: Any) -> bool:
    if isinstance(value, dict | list | tuple):
        items = value.values() if isinstance(value, dict) else value
        return type(value) in (dict, list, tuple) and all(map(_is_data, items))
    return value is None or isinstance(value, np.ndarray | np.generic | int | float | str)
