"""Comparisons for answers that are unique."""

import math
from typing import Any

import numpy as np

from grader.checks.values import Mismatch, OutOfBounds, array, labels, number


def assert_close(
    got: Any, expected: Any, what: str = "the result", rtol: float = 1e-6, atol: Any = None
) -> None:
    """Same shape, equal up to rounding. `atol` defaults to 1e-9 of the largest value, or of 1."""
    if isinstance(got, float) and isinstance(expected, float) and atol is None:  # noqa: SIM102
        if math.isclose(got, expected, rel_tol=rtol / 2):
            return
    expected = np.asarray(expected, dtype=float)
    try:
        values = array(got, expected.shape, what, finite=False)
    except Mismatch as mismatch:
        mismatch.expected = expected
        raise
    if (values == expected).all():
        return
    finite = np.isfinite(expected)
    if atol is None:
        atol = 1e-9 * np.abs(expected).max(initial=1, where=finite)
    near = np.abs(values - expected) <= atol + rtol * np.abs(expected)
    same = (near & finite) | (values == expected) | (np.isnan(values) & np.isnan(expected))
    _report_difference(~same, values, expected, what)


def assert_follows(got: Any, expected: Any, what: str = "the result", **tolerance: Any) -> None:
    """As assert_close, for a value that depends on the student's own random draws."""
    try:
        assert_close(got, expected, what, **tolerance)
    except Mismatch as mismatch:
        mismatch.is_repeatable = False
        raise


def assert_equal(got: Any, expected: Any, what: str = "the result") -> None:
    """Same shape and exactly the same labels or counts. 1 equals 1.0, but not "1"."""
    expected = np.asarray(expected)
    try:
        values = labels(got, expected.shape, what)
    except Mismatch as mismatch:
        mismatch.expected = expected
        raise
    _report_difference(np.asarray(values != expected), values, expected, what)


def assert_at_most(got: Any, limit: float, what: str = "the result") -> None:
    if not (value := number(got, what, finite=False)) <= limit:
        raise OutOfBounds(
            f"{what} should be at most {limit:.6g}, but is {value:.6g}.", value, limit
        )


def assert_at_least(got: Any, limit: float, what: str = "the result") -> None:
    if not (value := number(got, what, finite=False)) >= limit:
        raise OutOfBounds(
            f"{what} should be at least {limit:.6g}, but is {value:.6g}.", value, limit
        )


def _report_difference(wrong: np.ndarray, got: np.ndarray, expected: np.ndarray, what: str) -> None:
    if not wrong.any():
        return
    if not wrong.ndim:
        first: tuple[int, ...] = ()
        where = "differs"
    else:
        first = tuple(int(i) for i in np.argwhere(wrong)[0])
        where = f"differs in {wrong.sum()} of {wrong.size} places, first at {list(first)}"
    want, have = (
        f"{x:.8g}" if isinstance(x, float) else repr(x)[:50]
        for x in (expected[first].item(), got[first].item())
    )
    raise Mismatch(f"{what} {where}: expected {want}, got {have}.", got, expected)
