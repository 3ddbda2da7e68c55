import numpy as np
from scipy.special import expit

from grader.checks import (
    array,
    assert_close,
    assert_recurrence,
    check,
    dataset,
    fitted,
    indices,
    regression,
    seeds,
)

ROUNDS, RATE, NODES = 8, 0.15, 15  # a tree of the default depth has at most 15 nodes
TIED = regression(rows=(15, 30), features=(2, 3), regimes=("integer", "constant", "collinear"))
HINT = "A leaf's value is settled in fit, from the training rows. New rows only look it up."


def own_stages(student, kind, method, X, y, X_new):
    """The stages and the leaves of the student's own trees, for X and then X_new."""
    model = fitted(getattr(student, kind)(learning_rate=RATE, n_estimators=ROUNDS), X, y)
    X_all = np.vstack([X, X_new])
    shape = (ROUNDS, len(X_all))
    stages = array(student.support.stages(model, method, X_all), shape, "the stages")
    return stages, indices(student.support.leaves(model, X_all), NODES, shape, "the leaves")


@check("regressor_stages", TIED, cases=3, hint=HINT)
def regressor_replayed(student, X, y, X_new):
    """where splits tie, each stage follows from the one before and your own tree"""
    stages, leaves = own_stages(student, "GradientBoostingRegressor", "staged_predict", X, y, X_new)

    def step(t, scores):
        seen = leaves[t, : len(X)]
        sums = np.bincount(seen, y - scores[: len(X)], NODES)
        return scores + RATE * (sums / np.bincount(seen, minlength=NODES))[leaves[t]]

    assert_recurrence(stages, step, np.full(stages.shape[1], y.mean()), "F", atol=1e-6)


@check("classifier_stages", dataset("breast_cancer", rows=60, new_rows=10), cases=1, hint=HINT)
def classifier_replayed(student, reference, X, y, X_new):
    """on the breast cancer data, each stage follows from the one before and your own tree"""
    kind, method = "GradientBoostingClassifier", "staged_decision_function"
    stages, leaves = own_stages(student, kind, method, X, y, X_new)

    def step(t, scores):
        values = reference.leaf_values(leaves[t, : len(X)], y, expit(scores[: len(X)]), NODES)
        return scores + RATE * values[leaves[t]]

    start = np.full(stages.shape[1], reference.prior_log_odds(y))
    assert_recurrence(stages, step, start, "F", atol=1e-6)


@check("leaf_values", seed=seeds, cases=3, hint="Sum above and below the line, and then divide.")
def values_agree(student, reference, seed):
    """agrees with the formula on many rows and nodes"""
    rng = np.random.default_rng(seed)
    arguments = rng.integers(9, size=20), rng.integers(2, size=20), rng.uniform(0.01, 0.99, 20), 11
    assert_close(student.leaf_values(*arguments), reference.leaf_values(*arguments))
