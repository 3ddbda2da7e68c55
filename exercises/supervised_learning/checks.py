import numpy as np
from hypothesis.strategies import integers, sampled_from
from sklearn import dummy, model_selection, preprocessing

from exercises.supervised_learning import support
from grader.checks import (
    array,
    assert_close,
    assert_equal,
    assert_uniform,
    baseline,
    check,
    class_labels,
    classification,
    dataset,
    estimator_contract,
    fitted,
    indices,
    items,
    matrix,
    regression,
    seeds,
)

sk = baseline(model_selection)

PARTS = ("X_train", "X_test", "y_train", "y_test")
targets = regression(rows=(7, 20))
classes = classification(rows=(9, 30), min_per_class=1)
columns = matrix(rows=(12, 20), regimes=("integer", "uncentred", "scaled", "extreme"))
# Times fewer than 100 rows, each is either exactly whole or far from it: rounding up is safe.
test_sizes = sampled_from([0.125, 0.21, 0.33, 0.5, 0.71])


@baseline
def expected_dummy(kind, method, X, y, X_new):
    return getattr(getattr(dummy, kind)().fit(X, y), method)(X_new)


@baseline
def expected_scaling(X, X_new):
    scaler = preprocessing.StandardScaler().fit(X)
    return scaler.mean_, scaler.scale_, scaler.transform(X_new)


@baseline
def expected_folds(n, n_splits):
    return [test for _, test in model_selection.KFold(n_splits).split(np.zeros(n))]


@baseline
def expected_scores(column, X, y, cv):
    return model_selection.cross_val_score(support.Line(column), X, y, cv=cv)


def assert_scales(student, X, X_new):
    scaler = fitted(student.StandardScaler(), X)
    mean, scale, scaled = expected_scaling(X, X_new)
    assert_close(scaler.mean_, mean, "mean_")
    assert_close(scaler.scale_, scale, "scale_", atol=0)
    assert_close(scaler.transform(X_new), scaled, "transform(X_new)", atol=1e-7)


def held_out(student, n, **options):
    """Split the rows 0, ..., n - 1, and return the test rows."""
    parts = items(student.train_test_split(np.arange(n)[:, None], np.arange(n), **options), 4)
    return indices(parts[3], n, (n // 4,), "y_test")


def read_folds(pairs, n, n_splits):
    """The test folds, each sorted, once the pairs are known to be sound."""
    folds = []
    for i, pair in enumerate(items(pairs, n_splits)):
        train, test = items(pair, 2, f"pair {i}")
        train = indices(train, n, what=f"train in pair {i}")
        test = indices(test, n, what=f"test in pair {i}")
        assert sorted([*train, *test]) == list(range(n)), (
            f"In pair {i}, train and test together should hold each of the {n} rows once."
        )
        folds.append(np.sort(test))
    assert_tested_once(folds, n)
    return folds


def assert_tested_once(folds, n):
    times = np.bincount(np.concatenate(folds), minlength=n)
    assert times.min() > 0, f"Row {times.argmin()} is in no test fold."
    assert times.max() < 2, f"Row {times.argmax()} is in more than one test fold."


def assert_stratified(folds, y):
    for label in np.unique(y).tolist():
        counts = [int((y[fold] == label).sum()) for fold in folds]
        assert max(counts) - min(counts) <= 1, (
            f"The folds hold {counts} rows of class {label!r}. These may differ by at most 1."
        )
    sizes = [len(fold) for fold in folds]
    assert max(sizes) - min(sizes) <= 1, (
        f"The folds have {sizes} rows in all. These may differ by at most 1."
    )


@check("dummy_regressor", targets, cases=6)
def predicts_the_mean(student, X, y, X_new):
    """predicts the mean of the training targets for every row"""
    model = fitted(student.DummyRegressor(), X, y)
    means = expected_dummy("DummyRegressor", "predict", X, y, X_new)
    assert_close(model.predict(X_new), means)
    assert_close(array(model.constant_, what="constant_").ravel(), means[:1], "constant_")


regressor_contract = estimator_contract("dummy_regressor", "DummyRegressor", targets)


@check("dummy_classifier", classes, cases=8)
def predicts_the_most_common(student, X, y, X_new):
    """predicts the most common label, and gives each class its share of the rows"""
    model = fitted(student.DummyClassifier(), X, y)
    shares = expected_dummy("DummyClassifier", "predict_proba", X, y, X_new)
    assert_equal(model.predict(X_new), expected_dummy("DummyClassifier", "predict", X, y, X_new))
    assert_close(model.class_prior_, shares[0], "class_prior_")
    assert_close(model.predict_proba(X_new), shares)


@check("dummy_classifier", names=class_labels(4), cases=4)
def tied_classes(student, names):
    """a tie goes to the smallest label"""
    y = names[[2, 1, 0, 3, 2, 1, 3]]
    model = fitted(student.DummyClassifier(), np.zeros((7, 1)), y)
    assert_equal(model.predict(np.zeros((2, 1))), names[[1, 1]])


classifier_contract = estimator_contract(
    "dummy_classifier", "DummyClassifier", classes, classifier=True
)


@check("scaler", columns, cases=8)
def standardises(student, X, X_new):
    """scales new rows by the training rows' means and deviations"""
    X = np.vstack([X, X[0] + 1])  # so that no column is constant
    assert_scales(student, X, X_new)


@check("scaler", dataset("wine", rows=30, new_rows=3), cases=1)
def scaler_on_wine(student, X, X_new):
    """agrees with scikit-learn on the wine data"""
    assert_scales(student, X, X_new)


scaler_contract = estimator_contract(
    "scaler", "StandardScaler", matrix(regimes=["uncentred"]), method="transform"
)


@check("constant_columns", dataset("digits", rows=15, new_rows=2), cases=1)
def blank_pixels(student, X, X_new):
    """pixels of the digits data that are always blank get scale_ 1"""
    assert_scales(student, X, X_new)


@check("constant_columns", n=integers(3, 30), cases=3)
def constant_but_rounded(student, n):
    """a constant column gets scale_ 1, even if its mean is rounded"""
    X = np.column_stack([np.tile([0.1, -0.7, 98765.4321], (n, 1)), np.arange(n)])
    assert_scales(student, X, X[:2] + 1)


@check("constant_columns", matrix(rows=(5, 9), regimes=["plain"]), cases=2)
def tiny_is_not_constant(student, X, X_new):
    """a column of tiny values is scaled like any other"""
    assert_scales(student, 1e-12 * X, 1e-12 * X_new)


@check("constant_columns", matrix(rows=(5, 9), regimes=["plain"]), cases=1)
def narrow_is_not_constant(student, X):
    """a column whose values differ only in their seventh digit is not constant"""
    X = 1000 + 1e-3 * X
    scaler = fitted(student.StandardScaler(), X)
    assert_close(scaler.scale_, expected_scaling(X, X)[1], "scale_", rtol=0.5)


@check("train_test_split", classes, test_size=test_sizes, cases=10)
def split_in_order(student, X, y, test_size):
    """without shuffling, the last test_size * n rows, rounded up, are the test part"""
    parts = items(student.train_test_split(X, y, test_size=test_size, shuffle=False), 4)
    expected = sk.train_test_split(X, y, test_size=test_size, shuffle=False)
    for name, part, wanted in zip(PARTS, parts, expected, strict=True):
        assert_equal(part, wanted, name)


@check("train_test_split")
def shuffle_decides_the_order(student):
    """shuffle=True mixes the rows of both parts, and shuffle=False ignores random_state"""
    assert_equal(held_out(student, 20, shuffle=False, random_state=1), range(15, 20), "y_test")
    parts = items(student.train_test_split(np.zeros((80, 1)), np.arange(80), random_state=1), 4)
    for name, part in zip(PARTS[2:], parts[2:], strict=True):
        steps = np.diff(array(part, (None,), name))
        assert (steps < 0).any(), f"The rows of {name} should be shuffled, but keep their order."


@check("train_test_split", n=integers(8, 40), test_size=test_sizes, seed=seeds, cases=5)
def split_shuffled(student, n, test_size, seed):
    """shuffling loses no row, and keeps each with its target"""
    X, y = np.arange(n)[:, None] + [0, 100], np.arange(n) + 200
    parts = items(student.train_test_split(X, y, test_size=test_size, random_state=seed), 4)
    expected = sk.train_test_split(X, y, test_size=test_size, shuffle=False)
    parts = [array(parts[i], expected[i].shape, name) for i, name in enumerate(PARTS)]
    X_both, y_both = np.concatenate(parts[:2]), np.concatenate(parts[2:])
    assert sorted(X_both.tolist()) == X.tolist(), "The two parts should hold each row of X once."
    assert (y_both == X_both[:, 0] + 200).all(), "Some rows have been parted from their targets."


@check("train_test_split", seed=seeds, cases=1, examples=[{"seed": 0}])
def split_is_random(student, seed):
    """by default a random quarter is held out, and random_state decides which"""
    test = held_out(student, 400, random_state=seed)
    assert_uniform(test, 0, 400, "the row numbers of the test part")
    again, other = (held_out(student, 400, random_state=s) for s in (seed, seed + 1))
    assert (again == test).all(), "The same random_state should give the same split."
    assert set(other) != set(test), "Another random_state should give another split."
    first, second = held_out(student, 400), held_out(student, 400)
    assert set(first) != set(second), "With random_state=None, each call should give a new split."


@check(
    "kfold_indices",
    n=integers(7, 30),
    n_splits=integers(2, 7),
    cases=6,
    examples=[{"n": 5, "n_splits": 3}, {"n": 6, "n_splits": 2}, {"n": 4, "n_splits": 4}],
)
def folds_in_order(student, n, n_splits):
    """cuts consecutive folds, the larger ones first"""
    folds = read_folds(student.kfold_indices(n, n_splits), n, n_splits)
    for i, wanted in enumerate(expected_folds(n, n_splits)):
        assert_equal(folds[i], wanted, f"test in pair {i}, sorted,")


@check("kfold_indices")
def seed_alone_does_not_shuffle(student):
    """random_state has no effect unless shuffle is true"""
    folds = read_folds(student.kfold_indices(20, 2, random_state=1), 20, 2)
    assert_equal(folds[0], range(10), "test in pair 0, sorted,")


@check("kfold_indices", n=integers(7, 30), n_splits=integers(2, 7), seed=seeds, cases=4)
def folds_shuffled(student, n, n_splits, seed):
    """shuffled folds have the same sizes, and still test each row once"""
    pairs = student.kfold_indices(n, n_splits, shuffle=True, random_state=seed)
    sizes = [len(fold) for fold in read_folds(pairs, n, n_splits)]
    assert_equal(sizes, [len(fold) for fold in expected_folds(n, n_splits)], "the folds' sizes")


@check("kfold_indices", seed=seeds, cases=1, examples=[{"seed": 0}])
def folds_are_random(student, seed):
    """there are five folds by default, and random_state decides how they are shuffled"""

    def first_fold(**options):
        return read_folds(student.kfold_indices(300, shuffle=True, **options), 300, 5)[0].tolist()

    fold = first_fold(random_state=seed)
    assert_uniform(fold, 0, 300, "the row numbers of the first fold")
    assert first_fold(random_state=seed) == fold, "The same random_state should repeat the folds."
    assert first_fold(random_state=seed + 1) != fold, "Another random_state should change them."
    assert first_fold() != first_fold(), "With random_state=None, each call should give new folds."


@check("stratified_kfold_indices", classes, n_splits=integers(2, 7), cases=10)
def stratified(student, y, n_splits):
    """spreads each class evenly, over folds of even size"""
    assert_stratified(
        read_folds(student.stratified_kfold_indices(y, n_splits), len(y), n_splits), y
    )


@check("stratified_kfold_indices", dataset("wine", rows=60), cases=1)
def stratified_on_wine(student, y):
    """makes five folds by default, from wine labels that are sorted by class"""
    y = np.sort(y)
    assert_stratified(read_folds(student.stratified_kfold_indices(y), len(y), 5), y)


@baseline
def loose_pairs(n, count, seed):
    """Pairs that leave rows out, so that neither side can be inferred from the other."""
    splitter = model_selection.ShuffleSplit(count, train_size=5, test_size=3, random_state=seed)
    return list(splitter.split(np.zeros(n)))


lines = regression(rows=(12, 20), features=(2, 3), regimes=("plain", "uncentred"))


@check("cross_val_score", lines, count=integers(1, 4), seed=seeds, cases=4)
def scores_each_pair(student, X, y, count, seed):
    """fits to each pair's training rows, and scores on its test rows"""
    cv = loose_pairs(len(X), count, seed)
    scores = student.cross_val_score(support.Line(column=1), X, y, cv=cv)
    assert_close(scores, expected_scores(1, X, y, cv))


@check("cross_val_score", hint="Call clone inside the loop, and fit only the clone.")
def fresh_copies(student):
    """each pair gets a fresh copy, and the estimator itself is never fitted"""
    estimator = student.support.FitCounter()
    scores = student.cross_val_score(estimator, np.eye(8), np.arange(8), cv=loose_pairs(8, 3, 0))
    assert_close(scores, [1, 1, 1], "the number of times that each scored model had been fitted")
    assert_equal(estimator.fits, 0, "the number of times that the estimator itself was fitted")


@check("number_of_folds", lines, cv=integers(2, 4), cases=3)
def regressor_folds(student, X, y, cv):
    """a regressor gets consecutive folds, even if its targets are integers"""
    y = y.round().astype(int)
    assert_close(student.cross_val_score(support.Line(), X, y, cv=cv), expected_scores(0, X, y, cv))


@check("number_of_folds", dataset("diabetes", rows=40), cases=1)
def five_folds_on_diabetes(student, X, y):
    """with its default of five folds, agrees with scikit-learn on the diabetes data"""
    assert_close(student.cross_val_score(support.Line(2), X, y), expected_scores(2, X, y, 5))


@check("number_of_folds", classes, cv=integers(2, 5), cases=4)
def classifier_folds(student, y, cv):
    """a classifier gets stratified folds"""
    rows = np.arange(len(y))
    scores = array(student.cross_val_score(support.RowReporter(), rows[:, None], y, cv=cv), (cv,))
    folds = [rows[bits >> rows & 1 == 1] for bits in scores.clip(0, 2**40).astype(int)]
    assert_tested_once(folds, len(y))
    assert_stratified(folds, y)
