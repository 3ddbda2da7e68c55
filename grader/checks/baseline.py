"""Compute each expected value once, however many students ask for it."""

import functools
import pickle
from collections.abc import Callable
from types import ModuleType
from typing import Any

import numpy as np


def baseline(source: Callable[..., Any] | ModuleType) -> Any:
    """Remember a function's results by its arguments' values; for a module, each function's."""
    if isinstance(source, ModuleType):
        return _Module(source)

    @functools.lru_cache(maxsize=512)
    def compute(arguments: bytes) -> Any:
        args, kwargs = pickle.loads(arguments)
        return freeze(source(*args, **kwargs))

    @functools.wraps(source)
    def remembered(*args: Any, **kwargs: Any) -> Any:
        return compute(pickle.dumps((args, kwargs), protocol=4))

    return remembered


def freeze(value: Any) -> Any:
    """Make arrays read-only, so that one student's run cannot alter the next one's."""
    if isinstance(value, np.ndarray):
        value.flags.writeable = False
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            freeze(item)
    return value


class _Module:
    def __init__(self, module: ModuleType) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        value = getattr(self._module, name)
        if callable(value) and not isinstance(value, type):
            value = baseline(value)
        setattr(self, name, value)
        return value
