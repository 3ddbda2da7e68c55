import numpy as np
from hypothesis.strategies import floats, integers

from exercises.decision_tree import support
from exercises.decision_tree.checks import (
    assert_described,
    assert_midpoint,
    assert_predicts,
    criteria,
    for_criterion,
    grown,
    read_split,
    read_tree,
    targets,
)
from grader.checks import assert_close, check, classification, number, seeds


@check(
    "best_split",
    classification(rows=(8, 14), features=(2, 3), regimes=["integer", "extreme"]),
    smallest=integers(1, 3),
    cases=6,
    hint="Try every midpoint of every column, and score it with the impurity that you were given.",
)
def best_on_labels(student, reference, X, y, smallest):
    """finds the largest gain for labels of any kind"""
    split = student.best_split(X, y, support.error_rate, smallest)
    best = reference.best_split(X, y, support.error_rate, smallest)
    if best is None:
        assert split is None, "No split is allowed, so the result should be None."
        return
    feature, threshold, gain = read_split(split, X, y, support.error_rate, smallest)
    assert_close(gain, best[2], "the gain")
    assert_midpoint(X[:, feature], threshold, "the split")


def cheapest(node, alpha, n):
    """The lowest cost that pruning below `node` can reach, and the leaves that reach it."""
    as_leaf = len(node.rows) / n * number(node.impurity, f"{node.name}.impurity") + alpha
    below = [cheapest(child, alpha, n) for child in node.children]
    if below and (cost := below[0][0] + below[1][0]) < as_leaf:
        return cost, below[0][1] + below[1][1]
    return as_leaf, [(node.name, node.rows.tolist())]


@check(
    "pruning",
    targets,
    criterion=criteria,
    share=floats(0.02, 0.25),
    seed=seeds,
    cases=6,
    hint="Grow the whole tree first. Whether a node stays depends on what is left below it once "
    "that part has been pruned.",
)
def cheapest_subtree(student, X, y, X_new, criterion, share, seed):
    """pruning keeps the cheapest part of your own full tree"""
    y = for_criterion(y, criterion)
    alpha = share * float(np.var(y)) if criterion == "squared_error" else share / 2
    full = read_tree(grown(student, X, y, criterion, random_state=seed), X)
    model = grown(student, X, y, criterion, random_state=seed, ccp_alpha=alpha)
    nodes = read_tree(model, X)
    leaves = [(node.name, node.rows.tolist()) for node in nodes if not node.children]
    assert leaves == cheapest(full[0], alpha, len(X))[1], "Other leaves would cost less."
    assert_described(nodes, y, criterion)
    assert_predicts(model, nodes, X, y, X_new)
