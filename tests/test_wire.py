"""The formats in which the judge asks and a worker answers."""

import contextlib
import json
import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from grader.sandbox import wire
from grader.sandbox.requests import request_bytes

dtypes = st.sampled_from(["bool", "int64", "uint8", "float32", "float64", "<U3"])
leaves = (
    st.none()
    | st.booleans()
    | st.integers(-(2**62), 2**62)
    | st.floats()
    | st.text()
    | arrays.arrays(dtypes, arrays.array_shapes(min_side=0, max_side=3))
)
values = st.recursive(
    leaves,
    lambda inner: st.tuples(inner, inner) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=6,
)
words = st.sampled_from(["array", "list", "tuple", "dict", "object", "handle", "<f8", "O", "_x"])
trees = st.recursive(words | st.integers() | st.none(), lambda inner: st.lists(inner, max_size=3))


def decode(message):
    return wire.decode(message, lambda *handle: handle)


@given(values)
def test_data_survives_the_round_trip(value):
    np.testing.assert_equal(decode(wire.encode(value)), value)


@given(values, st.integers(0, 400), st.binary(max_size=4))
def test_a_damaged_message_is_data_or_a_wire_error(value, at, junk):
    message = wire.encode(value)
    at %= len(message)
    with contextlib.suppress(wire.WireError):
        assert wire.encode(decode(message[:at] + junk + message[at + len(junk) + 1 :]))


@given(trees)
def test_a_forged_tree_is_data_or_a_wire_error(tree):
    text = json.dumps(tree).encode()
    with contextlib.suppress(wire.WireError):
        assert wire.encode(decode(wire.LENGTH.pack(len(text)) + text + bytes(64)))


@given(arrays.arrays(dtypes, arrays.array_shapes(min_dims=0, min_side=0)), st.booleans())
def test_an_argument_arrives_as_a_writable_copy(array, transposed):
    array = array.T if transposed else array
    array.flags.writeable = False
    first, second = pickle.loads(request_bytes((array, array)))
    np.testing.assert_array_equal(first, array, strict=True)
    assert first is second and first.flags.writeable and first.flags.aligned
    assert first.flags.fnc == array.flags.fnc


def test_a_pickle_is_not_read():
    with pytest.raises(wire.WireError):
        decode(pickle.dumps([1, 2]))


def test_a_cycle_is_refused():
    cycle = []
    cycle.append(cycle)
    with pytest.raises(wire.WireError, match="nested"):
        wire.encode(cycle)
