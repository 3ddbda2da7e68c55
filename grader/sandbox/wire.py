"""The data-only format in which a worker answers.

A message is a length, a JSON tree, and the bytes of the arrays that the tree points into.
Decoding builds plain values only, so nothing a worker sends can run in the judge.
"""

import functools
import json
import math
import numbers
import re
import struct
from collections.abc import Callable, Iterator, Mapping, MappingView, Sequence, Set
from types import SimpleNamespace
from typing import IO, Any

import numpy as np

MAX_BYTES = 16 * 2**20
MAX_ITEMS = 200_000
MAX_DEPTH = 200
LENGTH = struct.Struct("<I")
PLAIN_DTYPE = re.compile(r"\|b1|\|[iu]1|<[iu][248]|<f[248]|<c(8|16)|<U[1-9]\d{0,5}")
NUMBER_TYPES = frozenset({bool, int, float, np.bool_, np.int32, np.int64, np.float32, np.float64})
TOO_LARGE = f"the result is over {MAX_BYTES >> 20} MB or {MAX_ITEMS:,} separate items"
_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode

Handle = tuple[int, str, str]  # the object's number, its class name, its method names


class WireError(Exception):
    """A value is too large to send, or a message is malformed."""


def send(stream: IO[bytes], message: bytes) -> None:
    stream.write(LENGTH.pack(len(message)) + message)
    stream.flush()


def receive(stream: IO[bytes], limit: int = 2**32) -> bytes:
    header = stream.read(LENGTH.size)
    if len(header) < LENGTH.size:
        raise EOFError
    (length,) = LENGTH.unpack(header)
    if length > limit:
        raise WireError(TOO_LARGE)
    message = stream.read(length)
    if len(message) < length:
        raise EOFError
    return message


def encode(value: Any, keep: Callable[[Any], Handle] | None = None) -> bytes:
    """Objects that are not data go to `keep`; without it, their attributes are sent."""
    encoder = _Encoder(keep)
    tree = _to_json(encoder.tree(value, 0)).encode()
    if LENGTH.size + len(tree) + encoder.size > MAX_BYTES:
        raise WireError(TOO_LARGE)
    return b"".join([LENGTH.pack(len(tree)), tree, *encoder.buffers])


def decode(message: bytes, remote: Callable[[int, str, str], Any]) -> Any:
    """The value in `message`, with `remote(*handle)` in place of each handle."""
    try:
        end = LENGTH.size + LENGTH.unpack_from(message)[0]
        text = message[LENGTH.size : end].decode()
        if text.count("[") + text.count("{") > 4 * MAX_ITEMS:
            raise WireError(TOO_LARGE)
        return _Decoder(message, end, remote).value(json.loads(text), 0)
    except (ValueError, TypeError, OverflowError, RecursionError, struct.error) as error:
        raise WireError("the answer was malformed") from error


@functools.cache
def _plain_name(dtype: np.dtype) -> str:
    return dtype.str if PLAIN_DTYPE.fullmatch(dtype.str) else ""


class _Encoder:
    def __init__(self, keep: Callable[[Any], Handle] | None) -> None:
        self.keep = keep
        self.buffers: list[bytes] = []
        self.size = 0
        self.items = 0
        self.open_objects: set[int] = set()

    def tree(self, value: Any, depth: int) -> Any:
        self.items += 1
        if self.items > MAX_ITEMS:
            raise WireError(TOO_LARGE)
        if depth > MAX_DEPTH:
            raise WireError(f"the result is nested more than {MAX_DEPTH} levels deep")
        if value is None or type(value) in (bool, float):
            return value
        if type(value) is np.float64:
            return float(value)
        if isinstance(value, str):
            if len(value) > MAX_BYTES:
                raise WireError(TOO_LARGE)
            return str(value)
        if isinstance(value, tuple):
            return ["tuple", [self.tree(item, depth + 1) for item in value]]
        if isinstance(value, np.ndarray | np.generic):
            return self.array(np.asarray(value), depth)
        # The first test of a class against an abstract one walks every subclass that is loaded.
        if not (hasattr(type(value), "__iter__") or hasattr(type(value), "__add__")):
            return self.opaque(value, depth)
        if isinstance(value, numbers.Integral):
            return int(value) if abs(int(value)) < 2**63 else float(value)
        if isinstance(value, numbers.Number):
            return self.array(np.asarray(complex(value)), depth)  # type: ignore[call-overload]
        if isinstance(value, list) and value and NUMBER_TYPES.issuperset(map(type, value)):
            packed = np.asarray(value)
            if packed.dtype != object:
                return self.array(packed, depth)
        if isinstance(value, Mapping):
            return ["dict", [self.tree(x, depth + 1) for pair in value.items() for x in pair]]
        if isinstance(value, Sequence | Set | Iterator | MappingView):
            return ["list", [self.tree(item, depth + 1) for item in value]]  # type: ignore[union-attr]
        for conversion in ("to_numpy", "toarray"):  # pandas, SciPy's sparse matrices
            if hasattr(type(value), conversion):
                return self.array(np.asarray(getattr(value, conversion)()), depth)
        return self.opaque(value, depth)

    def opaque(self, value: Any, depth: int) -> Any:
        return ["handle", self.keep(value)] if self.keep else self.attributes(value, depth)

    def array(self, array: np.ndarray, depth: int) -> Any:
        kind = array.dtype.kind
        if kind == "c" and not array.imag.any():
            return self.array(array.real, depth)
        if array.nbytes + self.size > MAX_BYTES:
            raise WireError(TOO_LARGE)
        if kind in "fc" and not _plain_name(array.dtype):
            array = array.astype(float if kind == "f" else complex)
        if array.ndim == 0 and kind != "c":
            return self.tree(array.item(), depth + 1)
        if not (name := _plain_name(array.dtype)):
            return self.tree(array.tolist(), depth + 1)
        self.buffers.append(array.tobytes())
        self.size += array.nbytes
        return ["array", [name, array.shape]]

    def attributes(self, value: Any, depth: int) -> Any:
        if id(value) in self.open_objects or callable(value):
            return None  # a link back to a parent, or code
        self.open_objects.add(id(value))
        names = getattr(value, "__dict__", None) or getattr(value, "__slots__", ())
        fields = {name: getattr(value, name, None) for name in names if not name.startswith("_")}
        tree = ["object", [self.tree(x, depth + 1) for pair in fields.items() for x in pair]]
        self.open_objects.remove(id(value))
        return tree


class _Decoder:
    def __init__(self, message: bytes, offset: int, remote: Callable[[int, str, str], Any]) -> None:
        self.message = message
        self.offset = offset
        self.remote = remote

    def value(self, tree: Any, depth: int) -> Any:
        if type(tree) is not list:
            if type(tree) is dict or (type(tree) is int and abs(tree) >= 2**63):
                raise ValueError("not part of the format")
            return tree
        tag, body = tree
        if depth > MAX_DEPTH or type(body) is not list:
            raise ValueError("too deep, or without a body")
        if tag == "array":
            return self.array(*body)
        if tag == "handle" and [type(part) for part in body] == [int, str, str]:
            return self.remote(*body)
        items = [self.value(item, depth + 1) for item in body]
        if tag in ("tuple", "list"):
            return tuple(items) if tag == "tuple" else items
        pairs = dict(zip(items[::2], items[1::2], strict=True))
        if tag == "dict":
            return pairs
        if tag == "object" and not any(str(name).startswith("_") for name in pairs):
            return SimpleNamespace(**pairs)
        raise ValueError("unknown tag")

    def array(self, dtype: str, shape: list[int]) -> np.ndarray:
        if not PLAIN_DTYPE.fullmatch(dtype) or len(shape) > 32:
            raise ValueError("not a plain array")
        if not all(type(n) is int and 0 <= n <= MAX_BYTES for n in shape):
            raise ValueError("not a shape")
        if math.prod(n or 1 for n in shape) > MAX_BYTES:  # an empty array can have endless rows
            raise ValueError("too large")
        array = np.frombuffer(self.message, dtype, math.prod(shape), self.offset)
        self.offset += array.nbytes
        if array.dtype.kind == "U" and array.size and array.view("<u4").max() > 0x10FFFF:
            raise ValueError("not text")
        return array.reshape(shape).copy()
