"""Ways to look inside a fitted ensemble."""

import numpy as np


def stages(model, method, X):
    """All stages are collected before any is read, as a caller's list(...) would do."""
    return list(getattr(model, method)(X))


def leaves(model, X):
    """The leaf of each row in each of model.estimators_, one row for each tree."""
    return [tree.apply(X) for tree in np.ravel(model.estimators_)]
