"""Comparisons for answers that are not unique."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from grader.checks.compare import assert_close
from grader.checks.values import Mismatch, array, labels


def assert_optimal(reached: float, best: float, gap: float, what: str = "the objective") -> None:
    """A minimised objective exceeds the best known by at most the fraction `gap`."""
    if not reached <= best + gap * abs(best) + 1e-12:
        excess = f"{100 * (reached - best) / abs(best):.3g}%" if best else f"{reached:.3g}"
        message = f"{what} is {excess} above its minimum; at most {100 * gap:g}% is allowed."
        if not reached < 1e9 * (1 + abs(best)):
            message = f"{what} is vastly above its minimum, so the solver has diverged."
        raise Mismatch(message, reached, best)


def assert_close_up_to_sign(
    got: Any, expected: np.ndarray, what: str = "the result", axis: int = 1, **tolerance: Any
) -> np.ndarray:
    """Each row (each column, with axis=0) may be negated. Returns the signs found."""
    values = array(got, expected.shape, what)
    signs = np.where((values * expected).sum(axis, keepdims=True) < 0, -1.0, 1.0)
    assert_close(values, expected * signs, what, **tolerance)
    return signs.ravel()


def assert_same_subspace(
    got: Any, expected: np.ndarray, what: str = "the result", atol: float = 1e-6
) -> None:
    """The rows of both matrices span the same space."""
    values = array(got, expected.shape, what)
    have, want = (np.linalg.pinv(rows) @ rows for rows in (values, expected))
    assert_close(have, want, f"the projection onto the rows of {what}", atol=atol)


def assert_same_partition(got: Any, expected: np.ndarray, what: str = "the result") -> None:
    """The same rows are grouped together, whatever the groups are called."""
    values = labels(got, expected.shape, what)
    together = expected[:, None] == expected
    if (wrong := together != (values[:, None] == values)).any():
        i, j = np.argwhere(wrong)[0]
        verb = "separates" if together[i, j] else "joins"
        raise Mismatch(f"{what} wrongly {verb} rows {i} and {j}.", values, expected)


def assert_fixed_point(
    step: Callable[[Any], Any], state: np.ndarray, what: str = "the result", **tolerance: Any
) -> None:
    """One more `step` leaves `state` where it is."""
    assert_close(state, step(state), f"{what}, beside one further step from it,", **tolerance)


def assert_recurrence(
    stages: Sequence[Any],
    step: Callable[[int, Any], Any],
    start: Any,
    what: str = "the result",
    **tolerance: Any,
) -> None:
    """Stage i equals step(i, the student's own stage before it), so errors do not pile up."""
    for i, (before, stage) in enumerate(pairwise([start, *stages])):
        assert_close(stage, step(i, np.asarray(before)), f"{what} at stage {i}", **tolerance)


def assert_gradient(
    got: Any,
    function: Callable[[np.ndarray], float],
    at: np.ndarray,
    what: str = "the gradient",
    rtol: float = 1e-4,
) -> None:
    """`got` agrees with central finite differences of `function` at `at`."""
    at = np.asarray(at, dtype=float)
    values = array(got, at.shape, what)
    slopes = np.empty_like(at)
    for index in np.ndindex(at.shape):
        nudge = np.zeros_like(at)
        nudge[index] = 1e-6 * max(1.0, abs(float(at[index])))
        slopes[index] = (function(at + nudge) - function(at - nudge)) / (2 * nudge[index])
    noise = 1e-8 * max(1.0, abs(function(at)))
    errors = np.abs(values - slopes)
    if errors.max() > rtol * np.abs(slopes).max() + noise:
        worst = tuple(int(i) for i in np.unravel_index(errors.argmax(), at.shape))
        raise Mismatch(
            f"{what} disagrees with finite differences, worst at {list(worst)}: "
            f"expected {slopes[worst]:.6g}, got {values[worst]:.6g}.",
            values,
            slopes,
        )
