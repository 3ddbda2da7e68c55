"""Everything an exercise's checks.py imports. docs/authoring.md explains each name."""

from grader.checks.baseline import baseline
from grader.checks.certificates import (
    assert_close_up_to_sign,
    assert_fixed_point,
    assert_gradient,
    assert_optimal,
    assert_recurrence,
    assert_same_partition,
    assert_same_subspace,
)
from grader.checks.compare import (
    assert_at_least,
    assert_at_most,
    assert_close,
    assert_equal,
    assert_follows,
)
from grader.checks.contracts import estimator_contract
from grader.checks.define import check
from grader.checks.proxy import raises, reseed, snapshot
from grader.checks.statistics import assert_binomial, assert_mean, assert_uniform
from grader.checks.strategies import (
    class_labels,
    classification,
    dataset,
    generators,
    matrix,
    regression,
    seeds,
)
from grader.checks.values import array, fitted, indices, items, labels, number

__all__ = [
    "array",
    "assert_at_least",
    "assert_at_most",
    "assert_binomial",
    "assert_close",
    "assert_close_up_to_sign",
    "assert_equal",
    "assert_fixed_point",
    "assert_follows",
    "assert_gradient",
    "assert_mean",
    "assert_optimal",
    "assert_recurrence",
    "assert_same_partition",
    "assert_same_subspace",
    "assert_uniform",
    "baseline",
    "check",
    "class_labels",
    "classification",
    "dataset",
    "estimator_contract",
    "fitted",
    "generators",
    "indices",
    "items",
    "labels",
    "matrix",
    "number",
    "raises",
    "regression",
    "reseed",
    "seeds",
    "snapshot",
]
