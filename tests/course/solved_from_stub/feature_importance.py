import itertools
import math

import numpy as np
from sklearn.utils import Bunch


def tree_importances(tree):
    t = tree.tree_
    out = np.zeros(tree.n_features_in_)
    stack = [0]
    while stack:
        i = stack.pop()
        if t.children_left[i] == -1:
            continue
        children = [t.children_left[i], t.children_right[i]]
        N = t.weighted_n_node_samples
        out[t.feature[i]] += N[i] * t.impurity[i] - sum(N[c] * t.impurity[c] for c in children)
        stack += children
    return out / out.sum() if out.sum() != 0 else out


def forest_importances(forest):
    rows = [tree_importances(tree) for tree in forest.estimators_]
    kept = [row for row in rows if row.any()]
    return np.mean(kept, axis=0) if kept else np.zeros(forest.n_features_in_)


def permutation_importance(estimator, X, y, scoring=None, n_repeats=5, random_state=None):

    def score(A):
        return estimator.score(A, y) if scoring is None else scoring(estimator, A, y)

    rng = np.random.RandomState(random_state)
    base = score(X)
    drops = np.zeros((X.shape[1], n_repeats))
    for r in range(n_repeats):
        order = np.argsort(rng.rand(len(X)))
        for j in range(X.shape[1]):
            A = X.copy()
            A[:, j] = X[order, j]
            drops[j, r] = base - score(A)
    return Bunch(importances=drops, importances_mean=drops.mean(1), importances_std=drops.std(1))


def shapley_values(predict, x, background):
    p = len(x)
    out = np.zeros(p)
    for order in itertools.permutations(range(p)):
        Z = background.astype(float)
        before = predict(Z).mean()
        for j in order:
            Z[:, j] = x[j]
            after = predict(Z).mean()
            out[j] += after - before
            before = after
    return out / math.factorial(p)


def local_surrogate(predict, x, samples, width=1.0):
    K = np.diag([math.exp(-0.5 * np.sum(((z - x) / width) ** 2)) for z in samples])
    A = np.column_stack([samples - x, np.ones(len(samples))])
    theta = np.linalg.inv(A.T @ K @ A) @ A.T @ K @ predict(samples)
    return (theta[:-1], theta[-1])
