"""Slips that look the same in every exercise."""

import re
from typing import Any

import numpy as np

from grader.checks.values import NOTHING

# Removed in NumPy 1.24, 2.0 or 2.4.
NUMPY_REPLACEMENTS = {
    "float": "float",
    "int": "int",
    "object": "object",
    "str": "str",
    "float_": "np.float64",
    "Inf": "np.inf",
    "infty": "np.inf",
    "Infinity": "np.inf",
    "PINF": "np.inf",
    "NINF": "-np.inf",
    "NaN": "np.nan",
    "trapz": "np.trapezoid",
    "in1d": "np.isin",
    "product": "np.prod",
    "cumproduct": "np.cumprod",
    "alltrue": "np.all",
    "sometrue": "np.any",
    "round_": "np.round",
    "row_stack": "np.vstack",
    "asfarray": "np.asarray(a, dtype=float)",
    "mat": "np.asarray",
    "math": "the math module",
}


def slip_in_value(got: Any, expected: Any) -> str:
    if got is None:
        return "A function without a return statement gives None."
    if not isinstance(got, np.ndarray | float) or expected is NOTHING:
        return ""
    got, expected = np.asarray(got), np.asarray(expected)
    if got.ndim == 2 and got.shape[1] == 1 and got.shape[:1] == expected.shape:
        return "This is a column of shape (n, 1). Flatten it to shape (n,)."
    if got.dtype.kind not in "iuf" or expected.dtype.kind not in "iuf":
        return ""
    if got.ndim == 2 and got.T.shape == expected.shape and np.allclose(got.T, expected):
        return "The values are right, but rows and columns are swapped."
    if got.shape != expected.shape:
        return ""
    if (np.isnan(got) & ~np.isnan(expected)).any():
        return "NaN comes from 0/0, inf - inf, or the logarithm or root of a negative number."
    if not (np.isfinite(got).all() and np.isfinite(expected).all() and expected.any()):
        return ""
    factor = float(np.vdot(got, expected) / np.vdot(expected, expected))
    if not factor or not np.allclose(got, factor * expected, rtol=1e-7, atol=0):
        return ""
    if np.isclose(factor, -1):
        return "The size is right, but the sign is flipped."
    # Any two single numbers differ by some factor, so that alone is no evidence.
    if len(np.unique(expected[expected != 0])) > 1 or np.isclose(factor, 100):
        return f"Every value is {factor:.6g} times the expected one. Look for a constant factor."
    return ""


def slip_in_error(kind: str, message: str) -> str:
    removed = re.match(r"module 'numpy' has no attribute '(\w+)'|`np\.(\w+)` was removed", message)
    if removed and (name := removed[1] or removed[2]) in NUMPY_REPLACEMENTS:
        return f"NumPy has removed np.{name}. Use {NUMPY_REPLACEMENTS[name]}."
    if kind == "RecursionError":
        return "A function keeps calling itself. Check that its stopping case is always reached."
    if kind == "PermissionError":
        return "Answers cannot read or write your files, use the network or start programs."
    if kind == "EOFError":
        return "Answers cannot ask for input(). Use the function's arguments."
    return ""
