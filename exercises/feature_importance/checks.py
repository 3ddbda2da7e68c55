import copy
import itertools
from types import SimpleNamespace

import numpy as np
from hypothesis.strategies import integers, sampled_from
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import LinearRegression
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from exercises.feature_importance.support import Polynomial, agreement
from grader.checks import (
    array,
    assert_binomial,
    assert_close,
    baseline,
    check,
    classification,
    dataset,
    items,
    matrix,
    regression,
    seeds,
    snapshot,
)

ARRAYS = ("children_left", "children_right", "feature", "impurity", "weighted_n_node_samples")
# Code that works on a real tree may read these too.
UNDOCUMENTED = ("node_count", "n_features", "n_leaves", "max_depth", "n_node_samples", "threshold")
CONTINUOUS = ("plain", "uncentred", "scaled")
XOR = np.array([[0, 0], [0, 1], [1, 0], [1, 1]]), np.array([0, 1, 1, 0])


def stand_in(tree):
    """The tree's data, without the answer that scikit-learn keeps beside it."""
    nodes = {name: copy.copy(getattr(tree.tree_, name)) for name in (*ARRAYS, *UNDOCUMENTED)}
    return SimpleNamespace(n_features_in_=tree.n_features_in_, tree_=SimpleNamespace(**nodes))


@baseline
def grown(X, y, kind=DecisionTreeRegressor, weights=None, **params):
    tree = kind(random_state=0, **params).fit(X, y, sample_weight=weights)
    return stand_in(tree), tree.feature_importances_


@baseline
def planted(X, y, trees):
    forest = RandomForestRegressor(trees, max_depth=3, max_features=2, random_state=0).fit(X, y)
    return [stand_in(tree) for tree in forest.estimators_], forest.feature_importances_


def forest_of(trees):
    p = trees[0].n_features_in_
    return SimpleNamespace(estimators_=trees, n_estimators=len(trees), n_features_in_=p)


@check("tree_importances", regression(rows=(12, 20), features=(2, 4), regimes=CONTINUOUS), cases=4)
def regression_tree(student, X, y):
    """agrees with scikit-learn on a regression tree"""
    tree, shares = grown(X, y, max_depth=3)
    assert_close(student.tree_importances(tree), shares)


@check(
    "tree_importances",
    classification(rows=(25, 40), features=(3, 4), regimes=CONTINUOUS, separation=0.3),
    cases=3,
)
def weighted_tree(student, X, y):
    """counts rows by their weights, and gives an unused last column 0"""
    X, weights = np.column_stack([X, np.ones(len(X))]), 1 + np.arange(len(X)) % 4
    tree, shares = grown(X, y, DecisionTreeClassifier, weights, criterion="entropy", max_depth=3)
    assert_close(student.tree_importances(tree), shares)


@check("tree_importances", dataset("diabetes"), cases=1)
def tree_on_diabetes(student, X, y):
    """agrees with scikit-learn on the diabetes data, in any units"""
    tree, shares = grown(X, y / 10**5, max_depth=5)
    assert_close(student.tree_importances(tree), shares)


@check("tree_importances", examples=[{"y": np.ones(4)}, {"y": XOR[1]}])
def tree_that_removes_nothing(student, y):
    """gives zeros for a tree that removes no impurity"""
    assert_close(student.tree_importances(grown(XOR[0], y, max_depth=1)[0]), [0, 0])


@check("forest_importances", dataset("diabetes", rows=30), trees=integers(2, 4), cases=3)
def forest_on_diabetes(student, X, y, trees):
    """agrees with scikit-learn on the diabetes data"""
    members, shares = planted(X, y, trees)
    assert_close(student.forest_importances(forest_of(members)), shares)


@check("forest_importances")
def trees_that_remove_nothing(student):
    """leaves out the trees that remove no impurity"""
    X, y = XOR
    first, second, leaf, idle = (grown(X, t, max_depth=1)[0] for t in (*X.T, np.ones(4), y))
    shares = student.forest_importances(forest_of([leaf, first, idle, second, second]))
    assert_close(shares, [1 / 3, 2 / 3])
    assert_close(student.forest_importances(forest_of([leaf, idle])), [0, 0])


# Column 2 plays no part. Four rows have few enough orders to list every possible drop.
MODEL = Polynomial({(0,): 2, (0, 1): 1, (1,): -1, (3,): 1.5})
four_rows = regression(rows=(4, 4), features=(4, 4), regimes=["plain", "uncentred", "integer"])
LINE = Polynomial({(0,): 1, (1,): 3})
# In each column, every one of the six orders gives LINE a different score.
THREE_ROWS = np.array([[0, 1], [1, 5], [4, 2]]), np.array([2, 17, 13])


def entry(result, name, shape):
    result = snapshot(result)
    entries = vars(result) if isinstance(result, SimpleNamespace) else result
    assert isinstance(entries, dict) and name in entries, (
        f"The result should be a Bunch with {name}."
    )
    return array(entries[name], shape, name)


@baseline
def possible_drops(model, X, y, scoring=Polynomial.score):
    """For each column, the drop that each order of its rows would give."""
    orders, columns = list(itertools.permutations(range(len(X)))), np.eye(X.shape[1], dtype=bool)
    tables = [[np.where(column, X[list(order)], X) for order in orders] for column in columns]
    scores = np.array([[scoring(model, table, y) for table in row] for row in tables])
    return scores[:, :1] - scores


def matches(drops, possible):
    """Whether drop [j, r] is the one for order k, shape (p, n_repeats, n!)."""
    return abs(drops[:, :, None] - possible[:, None]) < 1e-8 * max(abs(possible).max(), 1)


def assert_possible(drops, possible):
    wrong = ~matches(drops, possible).any(axis=2)
    assert not matches(-drops, possible).any(axis=2).all() or not wrong.any(), (
        "Every importance has the wrong sign."
    )
    for j, r in np.argwhere(wrong):
        assert j > 0, f"No shuffle of column 0 lowers the score by {drops[j, r]:.6g}."
        raise AssertionError(
            f"No shuffle of column {j} alone lowers the score by {drops[j, r]:.6g}."
        )


@check("permutation_importance", four_rows, repeats=sampled_from([1, 8, 12]), seed=seeds, cases=6)
def drops_are_possible(student, X, y, repeats, seed):
    """each importance is the drop in score for some shuffle of that column alone"""
    result = student.permutation_importance(MODEL, X, y, n_repeats=repeats, random_state=seed)
    assert_possible(entry(result, "importances", (4, repeats)), possible_drops(MODEL, X, y))


@check("permutation_importance", four_rows, cases=3)
def summaries(student, X, y):
    """repeats five times by default, and gives each column's mean and standard deviation"""
    result = student.permutation_importance(MODEL, X, y)
    drops = entry(result, "importances", (4, 5))
    assert_close(entry(result, "importances_mean", (4,)), drops.mean(axis=1), "importances_mean")
    spread, noise = entry(result, "importances_std", (4,)), 1e-6 * max(abs(drops).max(), 1)
    assert_close(spread, drops.std(axis=1), "importances_std", atol=noise)


@check("permutation_importance")
def returns_a_bunch(student):
    """the result's entries can be read as attributes"""
    assert student.support.gives_attributes(student, LINE, *THREE_ROWS), (
        "The result should be a Bunch, so that result.importances works."
    )


@check("permutation_importance", seed=seeds, cases=1)
def drops_can_be_negative(student, seed):
    """a shuffle that raises the score counts as negative"""
    X, y = THREE_ROWS
    result = student.permutation_importance(LINE, X, -y, n_repeats=40, random_state=seed)
    drops = entry(result, "importances", (2, 40))
    assert (drops < 0).any(), "Most shuffles raise this score, yet no drop is below 0."


@check("permutation_importance", seed=seeds, cases=1)
def shuffles_are_uniform(student, seed):
    """each repeat shuffles afresh, with every order equally likely"""
    result = student.permutation_importance(LINE, *THREE_ROWS, n_repeats=240, random_state=seed)
    drops, possible = entry(result, "importances", (2, 240)), possible_drops(LINE, *THREE_ROWS)
    assert_possible(drops, possible)
    assert np.ptp(drops, axis=1).all(), "All 240 repeats of a column give the same drop."
    counts = matches(drops, possible).sum(axis=1)
    assert_binomial(counts, 240, 1 / 6, "the number of repeats with one order of three rows")


@check(
    "permutation_importance",
    seed=seeds,
    cases=1,
    hint="Make one generator from random_state, and draw every shuffle from it.",
)
def repeatable(student, seed):
    """random_state decides the shuffles"""
    states = (0, 0, seed + 1, seed + 1)
    results = [student.permutation_importance(LINE, *THREE_ROWS, None, 20, s) for s in states]
    a, b, c, d = (entry(result, "importances", (2, 20)) for result in results)
    assert np.allclose([a, c], [b, d]), "One random_state gave two different results."
    assert not np.allclose(a, c), "Two values of random_state gave the same shuffles."


@check("scoring", four_rows, seed=seeds, cases=3)
def scoring_function(student, X, y, seed):
    """scores with the given function, both before and after shuffling"""
    result = student.permutation_importance(MODEL, X, y, scoring=agreement, random_state=seed)
    assert_possible(entry(result, "importances", (4, 5)), possible_drops(MODEL, X, y, agreement))


@check("scoring", seed=seeds, cases=1)
def scoring_sees_shuffles(student, seed):
    """the given function sees shuffled columns, and a rise in its score counts as negative"""
    X, y = THREE_ROWS
    result = student.permutation_importance(LINE, X, -y, agreement, 40, seed)
    drops = entry(result, "importances", (2, 40))
    assert (drops.min(axis=1) < 0).all(), "Many shuffles raise this score, yet no drop is below 0."


points = matrix(rows=(2, 4), features=(1, 5), regimes=CONTINUOUS, new_rows=1).map(
    lambda data: {"x": data["X_new"][0], "background": data["X"]}
)


@check("shapley_values", points, cases=5)
def linear_model(student, x, background):
    """in a linear model, a column's value is its weight times its distance from the mean"""
    w = np.array([2, -3, 0, 1, 5])[: len(x)]
    model = Polynomial({(): 7} | {(j,): weight for j, weight in enumerate(w)})
    assert_close(student.shapley_values(model, x, background), w * (x - background.mean(axis=0)))


@check("shapley_values", matrix(rows=(1, 1), features=(4, 4), regimes=["uncentred"]), cases=2)
def interactions(student, X):
    """against a background of zeros, the columns of a product share it equally"""
    x, model = X[0], Polynomial({(0, 1, 2): 3, (2, 3): 2})
    shares = x[:3].prod() * np.array([1, 1, 1, 0]) + x[2:].prod() * np.array([0, 0, 1, 1])
    assert_close(student.shapley_values(model, x, np.zeros((1, 4))), shares)


@check("shapley_values", points, cases=4)
def values_add_up(student, x, background):
    """the values add up to the prediction at x, less the mean prediction on the background"""
    model = Polynomial({(0, 0): 1, tuple(range(len(x))): 2})
    values = array(student.shapley_values(model, x, background), x.shape)
    total = model(x[None])[0] - model(background).mean()
    assert_close(values.sum(), total, "the sum of the values", atol=1e-9 * (1 + abs(values).max()))


@check("shapley_values")
def integers_and_fractions(student):
    """x may hold fractions where the background holds integers, and the other way round"""
    whole, fractions = np.array([1, 2]), np.array([2.5, 0.25])
    assert_close(student.shapley_values(LINE, fractions, whole[None]), [1.5, -5.25])
    assert_close(student.shapley_values(LINE, whole, fractions[None]), [-1.5, 5.25])


@baseline
def neighbourhood(x, width, seed):
    """Samples around x, off centre, and what a weighted LinearRegression makes of them."""
    steps = np.random.default_rng(seed).normal(0.3, 1, (25, len(x)))
    model, samples = Polynomial({(0, 0): 1, (0, len(x) - 1, 0): -0.5}), x + width * steps
    closeness = np.exp(-0.5) ** (steps**2).sum(axis=1)
    line = LinearRegression().fit(steps, model(samples), sample_weight=closeness)
    return model, samples, line.coef_ / width, line.intercept_


centres = matrix(rows=(1, 1), features=(1, 3), regimes=CONTINUOUS).map(lambda d: {"x": d["X"][0]})


@check(
    "local_surrogate",
    centres,
    width=sampled_from([0.3, 2, np.array([0.2, 4, 1])]),
    seed=seeds,
    cases=6,
)
def weighted_line(student, x, width, seed):
    """agrees with scikit-learn's weighted LinearRegression"""
    width = width[: len(x)] if np.ndim(width) else width
    model, samples, slopes, value = neighbourhood(x, width, seed)
    w, b = items(student.local_surrogate(model, x, samples, width), 2)
    noise = 1e-7 * (1 + abs(value))
    assert_close(w, slopes, "w", atol=noise)
    assert_close(b, value, "b", atol=noise)


@check("local_surrogate")
def default_width(student):
    """the width is 1 by default, and samples may be integers"""
    samples = np.array([[2], [3], [4], [50]])
    w, b = items(student.local_surrogate(Polynomial({(0, 0): 1}), np.array([3]), samples), 2)
    assert_close(w, [6], "w")
    assert_close(b, 9.5481372, "b")
