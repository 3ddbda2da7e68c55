"""Plots and progress bars that do nothing, so that no grade depends on having their packages."""

from collections.abc import Iterator
from typing import Any

import numpy as np

PACKAGES = ("matplotlib", "seaborn", "tqdm", "IPython")


class Inert:
    """Every attribute, call and item of it is itself."""

    __all__ = ()

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return self

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self

    __getitem__ = __setitem__ = __enter__ = __call__

    def __exit__(self, *_: object) -> None:
        return None

    def __iter__(self) -> Iterator[Any]:
        return iter([self])  # line, = plt.plot(...)

    def subplots(self, nrows: int = 1, ncols: int = 1, **options: Any) -> tuple[Any, Any]:
        axes = np.empty((nrows, ncols), object)
        axes.fill(self)
        return self, axes.squeeze()[()] if options.get("squeeze", True) else axes

    def trange(self, *bounds: int, **_: Any) -> "_Bar":
        return _Bar(range(*bounds))

    @property
    def tqdm(self) -> "_Tqdm":
        return _Tqdm()


class _Tqdm(Inert):
    def __call__(self, iterable: Any = (), *args: Any, **kwargs: Any) -> "_Bar":
        return _Bar(iterable)


class _Bar(Inert):
    def __init__(self, iterable: Any) -> None:
        self._iterable = iterable

    def __iter__(self) -> Iterator[Any]:
        return iter(self._iterable)
