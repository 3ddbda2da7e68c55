"""`np.divide(a, b, where=b != 0)` leaves entries unset. They must not be 0 by luck."""

import warnings
from typing import Any

import numpy as np

WARNING = "'where' used without 'out'"
FILLER = 12345.678  # finite, since 0 * log(0, where=False) is a common way to get 0
MAX_ENTRIES = 32
BLOCKS = 4  # NumPy may take some for casting the inputs
TIMES_PER_CASE = 8


class UnsetMemory:
    """NumPy warns before it allocates, and then reuses the block of that size freed last."""

    def __init__(self) -> None:
        self._times = 0

    def next_case(self) -> None:
        self._times = 0

    def watch(self) -> None:
        warnings.filterwarnings("always", WARNING)
        warnings.showwarning = self._fill

    def _fill(self, message: Any, *_: Any, **__: Any) -> None:
        if not str(message).startswith(WARNING) or self._times == TIMES_PER_CASE:
            return
        if not self._times:
            print(f"NumPy warns: {WARNING} leaves the other entries unset.")
        self._times += 1
        for entries in range(1, MAX_ENTRIES + 1):
            [np.full(entries, FILLER) for _ in range(BLOCKS)]
