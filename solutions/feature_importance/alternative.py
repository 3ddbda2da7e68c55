"""Plain loops: a walk down the tree, Shapley values over all orders, and the normal equations."""

import itertools
import math
import random
import statistics

import numpy as np
from sklearn.utils import Bunch


def tree_importances(tree):
    nodes = tree.tree_
    size = nodes.weighted_n_node_samples
    totals = [0.0] * tree.n_features_in_
    waiting = [0]
    while waiting:
        node = waiting.pop()
        if nodes.children_left[node] == -1:
            continue
        gain = nodes.impurity[node]
        for child in (nodes.children_left[node], nodes.children_right[node]):
            gain -= size[child] / size[node] * nodes.impurity[child]
            waiting.append(child)
        totals[nodes.feature[node]] += gain * size[node] / size[0]
    if sum(totals) == 0:
        return totals
    return [total / sum(totals) for total in totals]


def forest_importances(forest):
    rows = [tree_importances(tree) for tree in forest.estimators_]
    useful = [row for row in rows if sum(row) > 0]
    if not useful:
        return rows[0]
    return [sum(column) / len(useful) for column in zip(*useful, strict=True)]


def permutation_importance(estimator, X, y, scoring=None, n_repeats=5, random_state=None):
    if scoring is None:
        scoring = type(estimator).score
    source = random.Random(random_state)
    orders = [source.sample(range(len(X)), len(X)) for _ in range(n_repeats)]
    before = scoring(estimator, X, y)
    work = X.astype(float)
    table = []
    for j in range(X.shape[1]):
        drops = []
        for order in orders:
            work[:, j] = X[order, j]
            drops.append(float(before - scoring(estimator, work, y)))
        work[:, j] = X[:, j]
        table.append(drops)
    return Bunch(
        importances=table,
        importances_mean=[statistics.fmean(drops) for drops in table],
        importances_std=[statistics.pstdev(drops) for drops in table],
    )


def shapley_values(predict, x, background):
    values = [0.0] * len(x)
    orders = list(itertools.permutations(range(len(x))))
    for order in orders:
        for start in background:
            row = np.array([start], dtype=float)
            before = predict(row)[0]
            for j in order:
                row[0, j] = x[j]
                after = predict(row)[0]
                values[j] += (after - before) / len(orders) / len(background)
                before = after
    return values


def local_surrogate(predict, x, samples, width=1.0):
    left, right = 0, 0
    for z in samples:
        weight = math.exp(-0.5 * sum(((z - x) / width) ** 2))
        row = np.array([1, *(z - x)])
        left = left + weight * np.outer(row, row)
        right = right + weight * row * predict(np.array([z]))[0]
    b, *w = np.linalg.solve(left, right)
    return w, b
