"""The format in which the judge asks. It is a pickle, since the judge is trusted."""

import copyreg
import io
import pickle
from typing import Any

import numpy as np


def request_bytes(request: tuple[Any, ...]) -> bytes:
    stream = io.BytesIO()
    _Pickler(stream, protocol=5).dump(request)
    return stream.getvalue()


def _reduce_array(array: np.ndarray) -> Any:
    """Loads several times faster than NumPy's own form, and is writable whatever the original."""
    if array.dtype.kind not in "biufU" or not array.nbytes or array.flags.fnc:
        return array.__reduce__()
    return np.ndarray, (array.shape, array.dtype.str, bytearray(array.tobytes()))


class _Pickler(pickle.Pickler):
    dispatch_table = {**copyreg.dispatch_table, np.ndarray: _reduce_array}
