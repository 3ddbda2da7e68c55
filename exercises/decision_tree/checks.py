"""Ties make many trees correct, so a tree is judged node by node and never against another tree."""

import functools
import itertools
from types import SimpleNamespace

import numpy as np
from hypothesis.strategies import integers, sampled_from
from sklearn import config_context, tree

from exercises.decision_tree import support
from grader.checks import (
    array,
    assert_at_least,
    assert_binomial,
    assert_close,
    assert_equal,
    assert_uniform,
    baseline,
    check,
    classification,
    dataset,
    estimator_contract,
    fitted,
    generators,
    indices,
    items,
    matrix,
    number,
    regression,
    seeds,
    snapshot,
)

VARIANCE = "squared_error"
SEEDING = "Make one generator from random_state in fit, and draw everything from it."
REGIMES = ("integer", "extreme", "constant")


def in_tenths(data):
    """Targets that are equal or clearly apart, so that rounding decides nothing."""
    return {**data, "y": data["y"].round(1)}


classes = classification(rows=(10, 18), features=(1, 3), regimes=REGIMES, separation=0.5)
targets = regression(rows=(8, 14), features=(1, 3), regimes=REGIMES).map(in_tenths)
few_classes = classification(rows=(6, 8), features=(1, 2), classes=(2, 3), regimes=["plain"])
few_targets = regression(rows=(4, 6), features=(1, 2), regimes=["plain"])
label_sets = classification(rows=(4, 20), classes=(1, 5), min_per_class=1)
criteria = sampled_from(["gini", "entropy", VARIANCE])
XOR = {"X": np.array([[0, 0], [0, 1], [1, 0], [1, 1]]), "y": np.array([0, 1, 1, 0])}


def scikit_tree(X, y, criterion, **params):
    kind = tree.DecisionTreeRegressor if criterion == VARIANCE else tree.DecisionTreeClassifier
    # scikit-learn rounds X to float32. Ranks are exact there, and allow the same splits.
    ranks = (X[:, None] > X).sum(axis=1).astype(np.float32)
    with config_context(skip_parameter_validation=True):
        return kind(criterion=criterion, random_state=0, **params).fit(ranks, y), ranks


@baseline
def oracle(X, y, criterion, smallest=1):
    """A function from some rows and columns to their impurity and best gain, by scikit-learn."""

    @functools.lru_cache(maxsize=256)
    def ask(rows, columns):
        part = y[list(rows)]
        if (part == part[0]).all():
            return 0.0, 0.0
        part = part - part.mean() if criterion == VARIANCE else part
        table = X[np.ix_(rows, columns)] if columns else np.zeros((len(rows), 1))
        stump = scikit_tree(table, part, criterion, max_depth=1, min_samples_leaf=smallest)[0].tree_
        root, *sides = (stump.impurity * stump.n_node_samples / len(rows)).tolist()
        return root, root - sum(sides) if sides else 0.0

    return ask


def impurity_of(y, criterion):
    return oracle(np.zeros((len(y), 1)), y, criterion)(tuple(range(len(y))), ())[0]


def divide(feature, threshold, X, where):
    """The split as numbers, and which rows of X it sends left."""
    feature = int(indices(feature, X.shape[1], (), f"the feature of {where}"))
    threshold = number(threshold, f"the threshold of {where}")
    left = X[:, feature] <= threshold
    assert 0 < left.sum() < len(X), (
        f"No row is on one side of {where}: X[:, {feature}] <= {threshold:g}."
    )
    return feature, threshold, left


def assert_midpoint(column, threshold, where):
    low, high = column[column <= threshold].max(), column[column > threshold].min()
    assert abs((threshold - low) / (high - low) - 0.5) < 1e-3, (
        f"The threshold of {where} is {threshold:g}, which is not midway from {low:g} to {high:g}."
    )


def read_split(split, X, y, impurity, smallest=1):
    """The parts of a result of best_split or random_split, once they agree with each other."""
    feature, threshold, gain = items(split, 3)
    feature, threshold, left = divide(feature, threshold, X, "the split")
    assert_at_least(min(left.sum(), (~left).sum()), smallest, "the size of the smaller side")
    after = np.average([impurity(y[left]), impurity(y[~left])], weights=[left.sum(), (~left).sum()])
    assert_close(gain, impurity(y) - after, "the gain of the split that you chose", atol=1e-8)
    return feature, threshold, number(gain)


def read_tree(model, X):
    """The nodes, parents first. Each gains its name, its depth and the rows that reach it."""
    nodes = []

    def visit(sent, name, rows, depth):
        assert isinstance(sent, SimpleNamespace), f"{name} should be a Node, not {sent!r:.40}."
        fields = ("value", "impurity", "n_samples", "candidates", "feature", "threshold")
        node = SimpleNamespace(**{field: getattr(sent, field, None) for field in fields})
        node.name, node.rows, node.depth, node.children = name, rows, depth, []
        nodes.append(node)
        children = getattr(sent, "left", None), getattr(sent, "right", None)
        if any(child is not None for child in children):
            node.feature, node.threshold, left = divide(node.feature, node.threshold, X[rows], name)
            node.children.append(visit(children[0], f"{name}.left", rows[left], depth + 1))
            node.children.append(visit(children[1], f"{name}.right", rows[~left], depth + 1))
        return node

    visit(snapshot(model.root_), "root_", np.arange(len(X)), 0)
    return nodes


def read_candidates(node, X, m):
    drawn = indices(node.candidates, X.shape[1], what=f"{node.name}.candidates").tolist()
    assert len(set(drawn)) == len(drawn), f"{node.name}.candidates repeats a column: {drawn}."
    varying = np.ptp(X[:, drawn], axis=0).astype(bool).sum()
    assert len(drawn) == m or (len(drawn) > m and varying == 1), (
        f"{node.name}.candidates is {drawn}, but {m} of the {X.shape[1]} columns should be drawn."
    )
    assert varying, f"{node.name}.candidates holds only constant columns, though another varies."
    return tuple(sorted(drawn))


def grown(student, X, y, criterion, **params):
    if criterion == VARIANCE:
        return fitted(student.DecisionTreeRegressor(**params), X, y)
    params |= {} if criterion == "gini" else {"criterion": criterion}
    return fitted(student.DecisionTreeClassifier(**params), X, y)


def assert_described(nodes, y, criterion):
    """Every node holds the size and the value of its rows."""
    table = y if criterion == VARIANCE else y[:, None] == np.unique(y)
    for node in nodes:
        what, mean = f"{node.name}.value", table[node.rows].sum(axis=0) / len(node.rows)
        assert_close(node.n_samples, float(len(node.rows)), f"{node.name}.n_samples")
        node.value = array(node.value, mean.shape, what)
        if abs(node.value - mean).max() > 1e-9:
            assert_close(node.value, mean, what)
        node.value = mean


def certify(student, X, y, criterion, m=None, **params):
    """Fit a tree, and prove that each node obeys the rules. `m` is what max_features comes to."""
    model = grown(student, X, y, criterion, **params)
    nodes, smallest = read_tree(model, X), params.get("min_samples_leaf", 1)
    assert_described(nodes, y, criterion)
    ask, random = oracle(X, y, criterion, smallest), params.get("splitter") == "random"
    for node in reversed(nodes):
        name, rows, columns = node.name, X[node.rows], ()
        pure = (y[node.rows] == y[node.rows[0]]).all() or (rows == rows[0]).all()
        deep = node.depth >= params.get("max_depth", len(X))
        small = len(rows) < params.get("min_samples_split", 2)
        if node.children:
            assert not pure, f"{name} is split, though its targets are all equal."
            assert not deep, f"{name} is split, though its depth is {node.depth}."
            assert not small, f"{name} is split, though it has only {len(rows)} rows."
            size = min(len(child.rows) for child in node.children)
            assert size >= smallest, f"{name} has a child with only {size} of its rows."
        if not (pure or deep or small or len(rows) < 2 * smallest):
            columns = read_candidates(node, rows, m) if m else tuple(range(X.shape[1]))
            ordered = np.sort(rows, axis=0)
            allowed = (ordered[smallest - 1] < ordered[-smallest])[list(columns)]
            if node.children:
                assert node.feature in columns, f"{name}.feature is not among its candidates."
            if random:  # luck plays no part in a column with two values
                columns = tuple(j for j in columns if len(set(rows[:, j].tolist())) == 2)
            if random and smallest > 1:
                allowed = (ordered[smallest - 1] < ordered[-smallest])[list(columns)]
            assert node.children or not allowed.any(), f"{name} is a leaf, but should be split."
        impurity, best = ask(tuple(node.rows.tolist()), columns)
        if abs(number(node.impurity, f"{name}.impurity") - impurity) > 1e-9:
            assert_close(node.impurity, impurity, f"{name}.impurity")
        node.impurity = impurity
        if node.children:
            gain = impurity - sum(c.impurity * len(c.rows) for c in node.children) / len(rows)
            assert gain >= best - 1e-9 * max(impurity, 1), (
                f"The split of {name} gains {gain:.6g}, but another gains {best:.6g}."
            )
            if not random:
                assert_midpoint(rows[:, node.feature], node.threshold, name)
    return model, nodes


def queries(nodes, X, X_new):
    """Training rows, new rows and rows right on a threshold, with the value of each one's leaf."""
    splits = [node for node in nodes if node.children]
    edges = X[[node.rows[0] for node in splits]].astype(float)
    edges[range(len(splits)), [node.feature for node in splits]] = [n.threshold for n in splits]
    rows = np.vstack([X, X_new, edges])
    reach, values = {"root_": np.arange(len(rows))}, np.empty((len(rows), *nodes[0].value.shape))
    for node in nodes:
        here = reach[node.name]
        values[here] = node.value
        if node.children:
            left = rows[here, node.feature] <= node.threshold
            reach[node.children[0].name], reach[node.children[1].name] = here[left], here[~left]
    return rows, values


def assert_predicts(model, nodes, X, y, X_new):
    rows, values = queries(nodes, X, X_new)
    if values.ndim == 1:
        assert_close(model.predict(rows), values, "predict, beside the leaves of your tree,")
        return
    assert_close(model.predict_proba(rows), values, "predict_proba, beside your tree's leaves,")
    assert_equal(model.predict(rows), np.unique(y)[values.argmax(axis=1)], "the result of predict")


def for_criterion(y, criterion):
    """Numbers to regress on, or three classes cut from them."""
    return y if criterion == VARIANCE else np.digitize(y, np.quantile(y, [0.3, 0.65])) * 3 - 1


@check("gini", label_sets, examples=[{"y": np.array([5])}], cases=8)
def gini(student, y):
    """agrees with scikit-learn"""
    assert_close(student.gini(y), impurity_of(y, "gini"))


@check("entropy", label_sets, examples=[{"y": np.array([5])}], cases=8)
def entropy(student, y):
    """agrees with scikit-learn"""
    assert_close(student.entropy(y), impurity_of(y, "entropy"))


@check("variance", targets, examples=[{"y": np.array([1, 2])}, {"y": np.array([2.5])}], cases=4)
def variance(student, y):
    """agrees with scikit-learn"""
    assert_close(student.variance(y), impurity_of(y, VARIANCE))


@check("variance", hint="Subtract the mean before squaring, or the large squares cancel.")
def variance_far_from_zero(student):
    """stays accurate when the mean is large"""
    assert_close(student.variance(1e9 + np.array([0.0, 0.5, 1.0, 2.5])), 0.875, rtol=1e-4)


@check("best_split", targets, cases=6)
def best_gain(student, X, y):
    """finds the largest gain, at a midpoint"""
    split = student.best_split(X, y, np.var)
    if (X[0] != X).any():
        best = oracle(X, y, VARIANCE)(tuple(range(len(X))), tuple(range(X.shape[1])))[1]
        assert_close(items(split, 3)[2], best, "the gain", atol=1e-8)
        feature, threshold, _ = read_split(split, X, y, np.var)
        assert_midpoint(X[:, feature], threshold, "the split")


@check("best_split", regression(rows=(8, 10), regimes=["plain"]), smallest=integers(2, 4), cases=3)
def best_allowed_gain(student, X, y, smallest):
    """takes the best of the splits that leave min_samples_leaf rows on each side"""
    y = y + 50 * (X[:, 0] == X[:, 0].max()) - 40 * (X[:, 0] == X[:, 0].min())  # tempting outliers
    gain = read_split(student.best_split(X, y, np.var, smallest), X, y, np.var, smallest)[2]
    best = oracle(X, y, VARIANCE, smallest)(tuple(range(len(X))), tuple(range(X.shape[1])))[1]
    assert_close(gain, best, "the gain", atol=1e-8)


@check("best_split")
def best_by_any_impurity(student):
    """measures the gain by the impurity that it is given"""
    X, y = np.arange(7)[:, None], np.array(list("aabaabb"))
    assert_close(student.best_split(X, y, support.error_rate), [0, 4.5, 2 / 7])


@check("best_split")
def zero_gain(student):
    """a split of gain 0 is still a split"""
    split = student.best_split(XOR["X"], XOR["y"], np.var)
    assert split is not None, "The result is None, though both columns can be split."
    read_split(split, XOR["X"], XOR["y"], np.var)


NO_SPLIT = [
    {"X": np.array([[3.0, 1.0]] * 4), "smallest": 1},
    {"X": np.array([[0, 7], [0, 9], [0, 9], [1, 9]]), "smallest": 2},
]


@check("best_split", examples=NO_SPLIT)
def no_best_split(student, X, smallest):
    """returns None when no split is allowed"""
    split = student.best_split(X, np.arange(4), np.var, smallest)
    assert split is None, f"The result should be None, not {split!r:.60}."


@check(
    "random_split", matrix(rows=(5, 12), regimes=["extreme", "constant"]), rng=generators, cases=4
)
def random_gain(student, X, rng):
    """returns a split with its true gain, and draws only from rng"""
    y = np.arange(len(X)) ** 2
    first, again = (read_split(student.random_split(X, y, np.std, rng), X, y, np.std) for _ in "12")
    assert_close(again, first, "the result for a second generator in the same state")


@check("random_split", matrix(rows=(12, 16), features=(5, 6)), rng=generators, cases=4)
def random_takes_the_best_column(student, X, rng):
    """compares the columns by gain"""
    y = X[:, 0] + X.sum(axis=1) / 2
    X = np.argsort(X, axis=0).argsort(axis=0) // 8  # two values, so the draws make no difference
    best = oracle(X, y, VARIANCE)(tuple(range(len(X))), tuple(range(X.shape[1])))[1]
    gain = read_split(student.random_split(X, y, np.var, rng), X, y, np.var)[2]
    assert_close(gain, best, "the gain", atol=1e-8)


@check("random_split", rng=generators, cases=1)
def random_thresholds(student, rng):
    """draws the threshold uniformly over the column's range"""
    X, y = np.array([[-20, value, 50] for value in (3, 4, 4, 5, 13)]), np.array([0, 1, 1, 1, 1])
    splits = items(student.support.random_splits(student, 200, X, y, rng), 200)
    assert all(split is not None for split in splits), "A call gave None, though a column varies."
    thresholds = array(splits, (200, 3))[:, 1]
    assert_uniform(thresholds, 3, 13, "the thresholds of 200 calls")
    assert_at_least(len(set(thresholds)), 190, "the number of different thresholds in 200 calls")


@check("random_split", rng=generators, cases=1)
def one_draw_per_column(student, rng):
    """draws once for each column, and keeps to min_samples_leaf"""
    X, y = np.array([[0, 0], [1, 1], [3, 3], [4, 4]]), np.array([0, 1, 1, 1])
    splits = items(student.support.random_splits(student, 300, X, y, rng, 2), 300)
    # Half of each column's range is allowed, so both draws miss it a quarter of the time.
    assert_binomial(sum(split is None for split in splits), 300, 0.25, "the number of Nones")


@check("random_split", rng=generators, smallest=integers(1, 2), cases=2)
def no_random_split(student, rng, smallest):
    """returns None when no split is allowed"""
    split = student.random_split(NO_SPLIT[smallest - 1]["X"], np.arange(4), np.var, rng, smallest)
    assert split is None, f"The result should be None, not {split!r:.60}."


@check("classifier")
def classifier_example(student):
    """gives every class a column, even in a leaf that lacks it; a tie goes to the smallest label"""
    X, y = np.array([[1], [2], [4], [4], [6], [6], [6]]), np.array(list("ccbadbd"))
    model, X_new = grown(student, X, y, "gini"), np.array([[0], [4], [7]])
    for node in read_tree(model, X):
        array(node.value, (4,), f"{node.name}.value")
    shares = [[0, 0, 1, 0], [0.5, 0.5, 0, 0], [0, 1 / 3, 0, 2 / 3]]
    assert_close(model.predict_proba(X_new), shares)
    assert_equal(model.predict(X_new), ["c", "a", "d"])


@check(
    "classifier",
    classes,
    criterion=sampled_from(["gini", "entropy"]),
    examples=[{**XOR, "X_new": XOR["X"], "criterion": "gini"}],
    cases=6,
)
def classifier_tree(student, X, y, X_new, criterion):
    """every node takes a best split until none is left, and queries follow the splits"""
    assert_predicts(*certify(student, X, y, criterion), X, y, X_new)


@check("classifier", dataset("iris", rows=40, new_rows=10), cases=1)
def classifier_on_iris(student, X, y, X_new):
    """grows a correct tree on the iris data"""
    assert_predicts(*certify(student, X, y, "gini"), X, y, X_new)


classifier_contract = estimator_contract(
    "classifier", "DecisionTreeClassifier", few_classes, classifier=True, randomised=True
)

STEPS = np.arange(6)[:, None]
AWKWARD_TARGETS = [
    {**XOR, "X_new": XOR["X"]},
    {"X": STEPS // 2, "y": np.array([1, 2, 5, 8, 3, 3]), "X_new": STEPS},
    {"X": STEPS, "y": np.array([0.1, 0.1, 0.1, 0.7, 0.7, 0.7]), "X_new": STEPS},
    {"X": STEPS, "y": 1000 + np.array([0, 0, 0, 1, 1, 1]) / 2**13, "X_new": STEPS},
    {"X": STEPS, "y": np.full(6, 4.0), "X_new": STEPS},
]


@check("regressor", targets, examples=AWKWARD_TARGETS, cases=4)
def regressor_tree(student, X, y, X_new):
    """every node takes a best split until none is left, and queries follow the splits"""
    assert_predicts(*certify(student, X, y, VARIANCE), X, y, X_new)


@check("regressor", dataset("diabetes", rows=12, new_rows=10), cases=1)
def regressor_on_diabetes(student, X, y, X_new):
    """grows a correct tree on the diabetes data"""
    assert_predicts(*certify(student, X, y, VARIANCE), X, y, X_new)


regressor_contract = estimator_contract(
    "regressor", "DecisionTreeRegressor", few_targets, randomised=True
)

LADDER = np.arange(16)[:, None]


@check("stopping", examples=[{"criterion": "gini"}, {"criterion": VARIANCE}])
def depth_counts_splits(student, criterion):
    """max_depth=2 allows two splits on the way to a leaf"""
    nodes = read_tree(grown(student, LADDER, LADDER[:, 0] // 2, criterion, max_depth=2), LADDER)
    assert_close(max(node.depth for node in nodes), 2, "the depth of the tree")


@check("stopping", targets, criterion=criteria, depth=integers(1, 3), cases=3)
def max_depth(student, X, y, X_new, criterion, depth):
    """stops at max_depth, and no sooner"""
    y = for_criterion(y, criterion)
    assert_predicts(*certify(student, X, y, criterion, max_depth=depth), X, y, X_new)


SIZES = [
    {"X": LADDER[:8], "y": LADDER[:8, 0], "criterion": criterion, "size": size}
    for criterion in ("entropy", VARIANCE)
    for size in (8, 9)
]


@check("stopping", targets, criterion=criteria, size=integers(3, 6), examples=SIZES, cases=3)
def min_samples_split(student, X, y, criterion, size):
    """splits a node only if it has at least min_samples_split rows"""
    certify(student, X, for_criterion(y, criterion), criterion, min_samples_split=size)


OUTLIERS = [
    {"X": LADDER[:8], "y": np.array([9, 0, 0, 0, 0, 0, 0, 0]), "criterion": criterion, "size": 2}
    for criterion in ("gini", VARIANCE)
]


@check("stopping", targets, criterion=criteria, size=integers(2, 4), examples=OUTLIERS, cases=3)
def min_samples_leaf(student, X, y, criterion, size):
    """takes the best split that leaves min_samples_leaf rows on each side"""
    certify(student, X, for_criterion(y, criterion), criterion, min_samples_leaf=size)


# max_features, and what it comes to for seven columns
COUNTS = [(1, 1), (4, 4), (7, 7), ("sqrt", 2), (0.5, 3), (0.125, 1), (1.0, 7)]
wide = regression(rows=(6, 8), features=(7, 7), regimes=["plain"]).map(in_tenths)


@check("max_features", wide, count=sampled_from(COUNTS), criterion=criteria, seed=seeds, cases=7)
def best_of_the_candidates(student, X, y, count, criterion, seed):
    """draws the right number of distinct columns, and takes the best split among them"""
    y = for_criterion(y, criterion)
    certify(student, X, y, criterion, count[1], max_features=count[0], random_state=seed)


@check(
    "max_features",
    matrix(rows=(16, 16), features=(60, 60), regimes=["plain"]),
    criterion=sampled_from(["gini", VARIANCE]),
    seed=seeds,
    cases=2,
)
def fresh_candidates(student, X, criterion, seed):
    """draws the candidates afresh at every node"""
    y = np.arange(16)
    nodes = read_tree(grown(student, X, y, criterion, max_features=3, random_state=seed), X)
    draws = [node.candidates for node in nodes if node.children]
    distinct = {frozenset(indices(drawn, 60, what="candidates").tolist()) for drawn in draws}
    # There are 34220 sets, so five repeats in 15 draws have a chance below 1e-13.
    assert len(distinct) > 10, f"Of 15 nodes, only {len(distinct)} drew different candidates."


@check("max_features", seed=seeds, cases=1, hint=SEEDING)
def uniform_candidates(student, seed):
    """every set of columns, constant or not, is equally likely, and random_state picks one"""
    X, y = np.array([[0, 0, 0, 0], [1, 1, 0, 1]]), np.array([0, 1])
    model, states = student.DecisionTreeRegressor(max_features=2), [0] * 10 + [seed] * 10
    roots = items(student.support.roots(model, X, y, states + [*range(seed // 2, seed // 2 + 150)]))
    draws = [items(root, 2)[0] for root in items(roots, 170)]
    pairs = np.sort(indices(draws, 4, (170, 2), "the candidates of 170 roots")).tolist()
    assert all(first != second for first, second in pairs), "A root drew one column twice."
    assert pairs[:20] == pairs[:1] * 10 + pairs[10:11] * 10, "One random_state gave two draws."
    counts = [pairs[20:].count(list(pair)) for pair in itertools.combinations(range(4), 2)]
    assert_binomial(counts, 150, 1 / 6, "the number of roots that drew one pair of four columns")


@check("max_features", wide, m=sampled_from([1, 3]), smallest=integers(1, 2), seed=seeds, cases=4)
def constant_candidates(student, X, y, m, smallest, seed):
    """goes on drawing while all the candidates are constant, and no longer"""
    X = X * [0, 0, 1, 0, 0, 1, 0] + 2
    certify(
        student, X, y, VARIANCE, m, max_features=m, min_samples_leaf=smallest, random_state=seed
    )


@check("max_features", seed=seeds, cases=1)
def further_candidates(student, seed):
    """the columns drawn after constant ones are random too"""
    X, y = np.zeros((2, 20)), np.array([0, 1])
    X[1, [6, 13]] = 1
    model, states = student.DecisionTreeRegressor(max_features=1), range(seed // 2, seed // 2 + 80)
    roots = items(student.support.roots(model, X, y, list(states)), 80)
    found = sum(6 in indices(items(root, 2)[0], 20, what="root_.candidates") for root in roots)
    assert_binomial(
        found, 80, 0.5, "the number of roots that drew the first of two varying columns"
    )


@check("splitter", criterion=sampled_from(["gini", VARIANCE]), seed=seeds, cases=2)
def thresholds_within_a_tree(student, criterion, seed):
    """every node draws its own threshold, uniformly over the range of its rows"""
    X, y = np.arange(61.0)[:, None], np.arange(61)
    nodes = read_tree(grown(student, X, y, criterion, splitter="random", random_state=seed), X)
    splits = [node for node in nodes if node.children]
    assert len(splits) == 60, f"Parting 61 different targets takes 60 splits, not {len(splits)}."
    places = np.array([(n.threshold - n.rows[0]) / (n.rows[-1] - n.rows[0]) for n in splits])
    assert any(node.threshold % 1 != 0.5 for node in splits), "Every threshold is a midpoint."
    assert len(set(places.round(9))) > 50, "Many nodes cut their range in the same proportion."
    assert_uniform(places, 0, 1, "the places of the thresholds within their nodes' ranges")


@check("splitter", seed=seeds, criterion=sampled_from(["gini", VARIANCE]), cases=2, hint=SEEDING)
def thresholds_across_seeds(student, seed, criterion):
    """random_state decides the thresholds"""
    X, y = np.array([[0.0], [1.0]]), np.array([0, 1])
    model = grown(student, X, y, criterion, splitter="random")
    roots = items(student.support.roots(model, X, y, [0, 0, seed + 1, seed + 1]), 4)
    a, b, c, d = (number(items(root, 2)[1], "root_.threshold") for root in roots)
    assert a == b and c == d, "One random_state gave two different thresholds."
    assert a != c, "Two values of random_state gave the same threshold."


@check("splitter", wide, criterion=criteria, m=sampled_from([None, 3]), seed=seeds, cases=4)
def random_tree(student, X, y, X_new, criterion, m, seed):
    """a random tree keeps to the other parameters, and compares its candidates by gain"""
    X, y = np.column_stack([X[:, :2], X[:, 2:] > 0]), for_criterion(y, criterion)
    limits = {"max_features": m, "min_samples_leaf": 2} if m else {"max_depth": 2}
    model, nodes = certify(
        student, X, y, criterion, m, splitter="random", random_state=seed, **limits
    )
    assert_predicts(model, nodes, X, y, X_new)


@baseline
def pruned_by_scikit(X, y, place):
    """An alpha well inside one step of the pruning path, and the fitted values that it gives."""
    model, ranks = scikit_tree(X, y, VARIANCE)
    path = model.cost_complexity_pruning_path(ranks, y).ccp_alphas
    alphas = ((path[1:] + path[:-1]) / 2)[np.diff(path) > 1e-5]
    alpha = float(alphas[int(place * len(alphas))])
    return alpha, scikit_tree(X, y, VARIANCE, ccp_alpha=alpha)[0].predict(ranks)


@check(
    "pruning",
    matrix(rows=(9, 13), features=(1, 2), regimes=["plain"]),
    seed=seeds,
    place=sampled_from([0.3, 0.55, 0.7, 0.85]),
    cases=4,
)
def pruned_regressor(student, X, seed, place):
    """agrees with scikit-learn where no gains are tied"""
    y = 3 * X[:, 0] + np.random.default_rng(seed).normal(0, 3, len(X))
    alpha, means = pruned_by_scikit(X, y, place)
    assert_close(grown(student, X, y, VARIANCE, ccp_alpha=alpha).predict(X), means)


def leaf_count(student, X, y, criterion, alpha):
    nodes = read_tree(grown(student, X, y, criterion, ccp_alpha=alpha), X)
    assert_described(nodes, y, criterion)
    return sum(not node.children for node in nodes)


@check(
    "pruning", examples=[{"criterion": "gini", "tie": 0.5}, {"criterion": VARIANCE, "tie": 0.25}]
)
def pruning_at_a_tie(student, criterion, tie):
    """a split that only just pays for its extra leaf is pruned"""
    X, y = LADDER[:4], np.array([0, 0, 1, 1])
    counts = [leaf_count(student, X, y, criterion, alpha) for alpha in (0.99 * tie, tie)]
    assert_equal(counts, [2, 1], "the number of leaves just below the tie and at it")


@check("pruning")
def pruning_looks_ahead(student):
    """a split of gain 0 stays if the splits below it pay for it, or if ccp_alpha is 0"""
    counts = [leaf_count(student, XOR["X"], XOR["y"], "gini", alpha) for alpha in (0.16, 0.17)]
    counts.append(leaf_count(student, XOR["X"][:, :1], XOR["y"], "gini", 0.0))
    assert_equal(counts, [4, 1, 2], "the number of leaves in the three trees")


@check("pruning", examples=[{"criterion": "gini"}, {"criterion": "entropy"}])
def pruning_from_below(student, criterion):
    """a good split is not pruned for the weak splits below it"""
    X, y = LADDER, np.array(list("aaabaaaabbbbabbb"))
    model = grown(student, X, y, criterion, ccp_alpha=0.2 if criterion == "gini" else 0.4)
    assert_close(model.predict_proba(X[[0, -1]]), [[7 / 8, 1 / 8], [1 / 8, 7 / 8]])
