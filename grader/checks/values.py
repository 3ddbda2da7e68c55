"""Read a student's result as the type a check needs, or fail the check with a plain message."""

from types import SimpleNamespace
from typing import Any

import numpy as np

from grader.checks.proxy import Remote

Shape = tuple[int | None, ...]
NOTHING: Any = object()


class Mismatch(AssertionError):
    is_repeatable = True  # whether the same mistake gives the same numbers in any style

    def __init__(self, message: str, got: Any = NOTHING, expected: Any = NOTHING) -> None:
        super().__init__(
            message[:1].upper() + message[1:] if message.startswith("the ") else message
        )
        self.got = got
        self.expected = expected


class Malformed(Mismatch):
    """The wrong type or shape, rather than wrong values."""


class OutOfBounds(Mismatch):
    def __init__(self, message: str, value: float, bound: float) -> None:
        super().__init__(message)
        self.value = value
        self.bound = bound


def labels(value: Any, shape: Shape | None = None, what: str = "the result") -> np.ndarray:
    """An array of numbers or of strings. In `shape`, None stands for any length."""
    try:
        result = np.asarray(value)
    except ValueError:
        raise Malformed(f"{what} has rows of different lengths.", value) from None
    if result.dtype.kind not in "biufU":
        wanted = "a number" if shape == () else "an array"
        raise Malformed(f"{what} should be {wanted}, not {describe(value)}.", value)
    if shape is not None and result.shape != shape:
        fits = result.ndim == len(shape) and all(
            want in (None, have) for want, have in zip(shape, result.shape, strict=True)
        )
        if not fits:
            raise Malformed(
                f"{what} should {_shape(shape)}, but {_shape(result.shape, True)}.", value
            )
    return result


def array(
    value: Any, shape: Shape | None = None, what: str = "the result", finite: bool = True
) -> np.ndarray:
    """An array of floats."""
    result = labels(value, shape, what)
    if result.dtype.kind == "U":
        raise Malformed(f"{what} should hold numbers, not text.", value)
    if finite and not np.isfinite(result).all():
        raise Malformed(f"{what} should be finite, but holds NaN or infinity.", value)
    return result.astype(float)


def number(value: Any, what: str = "the result", finite: bool = True) -> float:
    return float(array(value, (), what, finite))


def indices(value: Any, below: int, shape: Shape = (None,), what: str = "the result") -> np.ndarray:
    """An array of whole numbers in range(below)."""
    result = array(value, shape, what)
    if np.asarray(value).dtype == bool:
        raise Malformed(f"{what} should hold indices, not a mask of True and False.", value)
    if ((result != result.round()) | (result < 0) | (result >= below)).any():
        raise Malformed(f"{what} should hold whole numbers from 0 to {below - 1}.", value)
    return result.astype(int)


def items(value: Any, count: int | None = None, what: str = "the result") -> list[Any]:
    """The members of a tuple, list, generator or array."""
    if not (isinstance(value, list | tuple) or (isinstance(value, np.ndarray) and value.ndim)):
        wanted = "a sequence" if count is None else f"{count} values"
        raise Malformed(f"{what} should be {wanted}, not {describe(value)}.", value)
    if count is not None and len(value) != count:
        raise Malformed(f"{what} should have {count} members, but has {len(value)}.", value)
    return list(value)


def fitted(model: Any, *args: Any, **kwargs: Any) -> Any:
    """Fit `model` and return it, so that only the contract's check minds what `fit` returns."""
    model.fit(*args, **kwargs)
    return model


def describe(value: Any) -> str:
    if value is None:
        return "None"
    if isinstance(value, Remote | SimpleNamespace):
        return "an object"
    if isinstance(value, np.ndarray):
        return "complex numbers" if value.dtype.kind == "c" else "an array"
    if isinstance(value, list | tuple):
        return f"a {type(value).__name__} that holds other things"
    return "text" if isinstance(value, str) else f"a single {type(value).__name__}"


def _shape(shape: Shape, stated: bool = False) -> str:
    if not shape:
        return "is a single value" if stated else "be a single value"
    return f"{'has' if stated else 'have'} shape {shape}".replace("None", "any")
