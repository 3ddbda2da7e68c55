"""Tests of randomised code. Correct code fails one call with probability below FALSE_FAIL."""

import functools
import math
from typing import Any

import numpy as np

from grader.checks.values import Mismatch, array

# A thousand such tests on one submission stay below one false failure in a million.
FALSE_FAIL = 1e-9


def assert_binomial(counts: Any, trials: int, p: Any, what: str = "the count") -> None:
    """Each count could be the successes in `trials` independent tries of probability `p`."""
    values = array(counts, None, what)
    for index, (count, chance) in enumerate(np.broadcast(values, p)):
        low, high = _binomial_range(trials, float(chance), FALSE_FAIL / values.size)
        if not low <= count <= high:
            place = f" (entry {index})" if values.ndim else ""
            raise Mismatch(
                f"{what}{place} is {count:g} of {trials}. About {trials * chance:.0f} is "
                f"expected, and chance alone keeps it from {low} to {high}."
            )


def assert_mean(
    got: float, expected: float, draws: int, influence: float, what: str = "the mean"
) -> None:
    """McDiarmid: `got` depends on independent draws, each able to move it by `influence`."""
    margin = influence * math.sqrt(draws * math.log(2 / FALSE_FAIL) / 2)
    if not abs(got - expected) <= margin:
        raise Mismatch(
            f"{what} is {got:.4g}. Chance alone keeps it within {margin:.2g} of {expected:.4g}."
        )


def assert_uniform(samples: Any, low: float, high: float, what: str = "the draws") -> None:
    """Dvoretzky-Kiefer-Wolfowitz: the samples could be independent and uniform on [low, high]."""
    shares = np.sort((array(samples, (None,), what) - low) / (high - low))
    if not (n := len(shares)):
        raise Mismatch(f"{what} are missing.")
    distance = np.abs(shares - (np.arange(n) + 0.5) / n).max() + 0.5 / n
    margin = math.sqrt(math.log(2 / FALSE_FAIL) / (2 * n))
    if distance > margin:
        raise Mismatch(
            f"{what} are not uniform from {low:.4g} to {high:.4g}: their distribution function "
            f"is off by {distance:.2f}, and chance alone keeps that below {margin:.2f}."
        )


@functools.lru_cache(maxsize=4096)
def _binomial_range(trials: int, p: float, false_fail: float) -> tuple[int, int]:
    if not 0 < p < 1:
        return (trials, trials) if p >= 1 else (0, 0)
    k = np.arange(trials + 1)
    log_factorial = np.concatenate([[0.0], np.log(k[1:]).cumsum()])
    log_ways = log_factorial[-1] - log_factorial - log_factorial[::-1]
    mass = np.exp(log_ways + k * math.log(p) + (trials - k) * math.log1p(-p))
    plausible = k[(mass.cumsum() > false_fail / 2) & (mass[::-1].cumsum()[::-1] > false_fail / 2)]
    return int(plausible[0]), int(plausible[-1])
