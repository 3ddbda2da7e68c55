import numpy as np
from hypothesis.strategies import composite, integers, sampled_from
from sklearn.metrics import r2_score

from grader.checks import (
    array,
    assert_at_least,
    assert_at_most,
    assert_binomial,
    assert_close,
    assert_equal,
    assert_follows,
    assert_mean,
    assert_uniform,
    check,
    class_labels,
    classification,
    dataset,
    estimator_contract,
    fitted,
    generators,
    indices,
    items,
    labels,
    number,
    raises,
    regression,
    seeds,
)

FORESTS = REGRESSOR, CLASSIFIER = "RandomForestRegressor", "RandomForestClassifier"
EXTRAS = EXTRA_REGRESSOR, EXTRA_CLASSIFIER = "ExtraTreesRegressor", "ExtraTreesClassifier"

targets = regression(rows=(12, 20), features=(2, 4), new_rows=4)
classes = classification(rows=(12, 20), features=(2, 4))
few_trees = {"n_estimators": 2}


@composite
def table(draw, rows=32, features=4):
    """Data for any forest: three unrelated targets, and columns of distinct whole numbers.

    With 32 rows, a bootstrap sample lacks a repeat with probability below 2e-13.
    """
    rng = draw(generators)
    X = np.column_stack([rng.permutation(rows) for _ in range(features)]).astype(float)
    return {"X": X, "y": 5 + 2 * rng.permutation(np.arange(rows) % 3)}


@composite
def groups(draw):
    """Twelve values of X with four rows each, so that even full trees have mixed leaves."""
    rng = draw(generators)
    y = draw(class_labels(3))[rng.permutation(np.arange(48) % 3)]
    return {"X": np.arange(48)[:, None] % 12, "y": y}


def grow(student, name, X, y, seed, trees=3, **params):
    return fitted(getattr(student, name)(trees, random_state=seed, **params), X, y)


def rows_of(forest, X, trees=3):
    return indices(forest.estimators_samples_, len(X), (trees, len(X)), "estimators_samples_")


def counts_of(forest, X, trees=3):
    """How often each tree's sample holds each row."""
    return np.array([np.bincount(rows, minlength=len(X)) for rows in rows_of(forest, X, trees)])


def each_tree(student, forest, attribute, trees):
    return labels(student.support.each_tree(forest, attribute), (trees,), f"the trees' {attribute}")


def output(forest, name, X):
    method = "predict" if name.endswith("Regressor") else "predict_proba"
    return array(getattr(forest, method)(X), None, f"the result of {method}")


def assert_bootstrap_samples(student, name, X, y, seed, **params):
    counts = counts_of(grow(student, name, X, y, seed, 10, **params), X, 10)
    assert counts.max() > 1, "No tree's sample repeats a row."
    assert np.ptp(counts, axis=0).any(), "Every tree has the same sample."
    n, share = len(X), "the share of the rows that a sample holds"
    assert_mean((counts > 0).mean(), 1 - (1 - 1 / n) ** n, 10 * n, 1 / (10 * n), share)
    assert_binomial(
        counts[:, : n // 2].sum(), 10 * n, 0.5, "the number of draws from the first half"
    )


def assert_fitted_on_samples(student, name, X, seed, **params):
    # y rises with X, so every split gains and a full tree isolates every row. A split that gains
    # nothing can round to a loss, at which scikit-learn stops.
    X, y = X[:10, :1], X[:10, 0].argsort().argsort()
    forest = grow(student, name, X, y, seed, **params)
    counts = counts_of(forest, X)
    sizes = array(student.support.leaf_sizes(forest, X), counts.shape, "the leaves' sizes")
    assert (sizes == counts)[counts > 0].all(), (
        "A tree was not grown in full on the rows, repeats included, in estimators_samples_."
    )
    predictions = array(student.support.tree_outputs(forest, "predict", X), counts.shape)
    assert np.isclose(predictions, y)[counts > 0].all(), "A tree's y does not match its rows of X."


def assert_own_seeds(student, name, seed):
    # Which of 400 equal columns a tree splits on is up to its seed alone.
    X, y = np.tile([[0.0], [1.0]], 400), np.array([4, 6])
    states = (0, 0, seed + 1, None, None, None)
    forests = [grow(student, name, X, y, state, 4, bootstrap=False) for state in states]
    roots = array([student.support.root_features(forest) for forest in forests], (6, 4))
    zero, again, other, *fresh = roots
    assert np.ptp(zero) or np.ptp(other), "All the trees make the same random choices."
    assert (zero == again).all(), "Two fits with random_state=0 seeded the trees differently."
    assert (zero != other).any(), "Another random_state gave the trees the same seeds."
    assert np.ptp(fresh, axis=0).any(), "Three fits with random_state=None seeded the trees alike."


def assert_tree_kind(student, name, X, y, splitter):
    forest = fitted(getattr(student, name)(n_estimators=2), X, y)
    assert_equal(each_tree(student, forest, "splitter", 2), [splitter] * 2, "the trees' splitter")
    changed = student.support.changed_settings(forest)
    assert changed == "", f"The trees should keep their default {changed}."


def forest_checks(task, name):
    """What both random forests owe."""

    @check(task, table(rows=100, features=1), seed=seeds, cases=1)
    def bootstrap_samples(student, X, y, seed):
        """each tree has a bootstrap sample of its own"""
        assert_bootstrap_samples(student, name, X, y, seed)
        # With three rows, one that can never be drawn stands out.
        X, y = np.zeros((3, 1)), np.array([4, 4, 6])
        counts = counts_of(grow(student, name, X, y, seed, 20), X, 20).sum(axis=0)
        assert_binomial(counts, 60, 1 / 3, "the number of draws of a row")

    @check(task, table(rows=10), seed=seeds, cases=1)
    def fitted_on_samples(student, X, seed):
        """each tree is fitted on the rows recorded for it"""
        assert_fitted_on_samples(student, name, X, seed)

    @check(task, seed=seeds, cases=1)
    def own_seeds(student, seed):
        """each tree has a seed of its own, which random_state decides"""
        assert_own_seeds(student, name, seed)

    @check(task, table(features=1), seed=seeds, cases=1)
    def random_state_decides(student, X, y, seed):
        """random_state decides the samples"""
        forests = [grow(student, name, X, y, s, 2) for s in (0, 0, seed + 1, None, None, None)]
        zero, again, other, *fresh = (counts_of(forest, X, 2) for forest in forests)
        assert (zero == again).all(), "Two fits with random_state=0 drew different samples."
        assert (zero != other).any(), "Another random_state drew the same samples."
        assert np.ptp(fresh, axis=0).any(), "Three fits with random_state=None drew alike."

    @check(task, table(), cases=1)
    def kind_of_tree(student, X, y):
        """the trees search for the best threshold, and keep their other defaults"""
        assert_tree_kind(student, name, X, y, "best")

    @check(
        task,
        dataset("diabetes" if name == REGRESSOR else "wine", rows=40),
        seed=seeds,
        cases=1,
        hint="Give each tree every row and every column. It draws candidate features by itself.",
    )
    def without_bootstrap(student, X, y, seed):
        """without bootstrap, full trees see all the data, and reproduce y"""
        forest = grow(student, name, X, y, seed, bootstrap=False)
        assert (counts_of(forest, X) == 1).all(), "A tree does not have every row once."
        widths = each_tree(student, forest, "n_features_in_", 3)
        assert_equal(widths, [X.shape[1]] * 3, "the number of columns that each tree was given")
        assert_follows(forest.predict(X), y)

    return [
        bootstrap_samples,
        fitted_on_samples,
        own_seeds,
        random_state_decides,
        kind_of_tree,
        without_bootstrap,
    ]


regressor_trees = forest_checks("regressor", REGRESSOR)


@check("regressor", targets, seed=seeds, trees=sampled_from([1, 3, 4]), cases=3)
def regressor_averages(student, y, seed, trees):
    """trees that cannot split average to the mean of all the samples"""
    X = np.ones((len(y), 1))
    forest = grow(student, REGRESSOR, X, y, seed, trees)
    assert_follows(forest.predict(X[:2]), np.full(2, y[rows_of(forest, X, trees)].mean()))


regressor_contract = estimator_contract(
    "regressor", REGRESSOR, targets, params=few_trees, randomised=True
)
classifier_trees = forest_checks("classifier", CLASSIFIER)


@check("classifier", groups(), seed=seeds, trees=sampled_from([1, 4]), cases=2)
def classifier_averages(student, y, seed, trees):
    """trees that cannot split average to the class shares in all the samples"""
    X = np.ones((len(y), 1))
    forest = grow(student, CLASSIFIER, X, y, seed, trees)
    drawn = y[rows_of(forest, X, trees)]
    shares = [np.mean(drawn == label) for label in np.unique(y)]
    assert_follows(forest.predict_proba(X[:2]), np.array([shares, shares]))


@check("classifier", table(rows=9, features=1), y=class_labels(9), seed=seeds, cases=4)
def absent_classes(student, X, y, seed):
    """when each row is a class, its probability is the share of the trees that saw it"""
    forest = grow(student, CLASSIFIER, X, y, seed)
    shares = array(forest.predict_proba(X), (9, 9), "the result of predict_proba")
    seen = (counts_of(forest, X) > 0).mean(axis=0)
    assert_follows(shares.diagonal(), seen, "each row's probability of its own class")


@check("classifier", groups(), seed=seeds, cases=4)
def predicts_most_probable(student, X, y, seed):
    """predicts the label of highest mean probability"""
    forest = grow(student, CLASSIFIER, X, y, seed)
    shares = array(forest.predict_proba(X), (len(X), 3), "the result of predict_proba")
    clear = np.diff(np.sort(shares))[:, -1] > 1e-9
    predicted = labels(forest.predict(X), y.shape)
    assert_equal(predicted[clear], np.unique(y)[shares.argmax(axis=1)][clear])


@check("classifier", names=class_labels(2), seed=seeds, cases=1)
def tied_probabilities(student, names, seed):
    """a tie goes to the smallest label"""
    X, y = np.arange(16)[:, None] // 2, np.tile(names[::-1], 8)
    forest = grow(student, CLASSIFIER, X, y, seed, 2, bootstrap=False)
    assert_equal(forest.predict(X), np.full(16, names[0]))


classifier_contract = estimator_contract(
    "classifier",
    CLASSIFIER,
    classes,
    params=few_trees,
    method="predict_proba",
    classifier=True,
    randomised=True,
)


def assert_candidates(student, name, X, y):
    """X has 24 columns."""
    for amount, count in [("sqrt", 4), (7, 7), (1, 1), (1.0, 24), (0.4, 9), (0.01, 1), (None, 24)]:
        forest = grow(student, name, X, y, 0, 1, max_features=amount)
        what = f"with max_features={amount!r}, the number of candidates at a split"
        assert_equal(each_tree(student, forest, "max_features_", 1)[0], count, what)
    forest = grow(student, name, X[:, :15].repeat(4, axis=1), y, 0, 2, max_features="log2")
    assert_equal(each_tree(student, forest, "max_features_", 2), [5, 5], "log2 of 60 candidates")


@check("max_features", table(rows=60, features=8), name=sampled_from(FORESTS), seed=seeds, cases=2)
def fresh_features(student, X, y, name, seed):
    """with one candidate for each split, a tree still uses many features"""
    forest = grow(student, name, X, y, seed, max_features=1)
    used = array(student.support.features_used(forest), (3,))
    assert_at_least(used.max(), 2, "the number of features that a tree splits on")


@check("max_features", table(rows=8, features=24), name=sampled_from(FORESTS), cases=2)
def number_of_candidates(student, X, y, name):
    """max_features sets the number of candidates"""
    assert_candidates(student, name, X, y)


@check("max_features", table(features=8), name=sampled_from(FORESTS), seed=seeds, cases=2)
def perfect_feature(student, X, name, seed):
    """a perfect feature is at the root only when it is among the 2 candidates of 8"""
    y = np.arange(32) % 2
    X = np.column_stack([X[:, :7], 100.0 + y])
    forest = grow(student, name, X, y, seed, 20, max_features=2, bootstrap=False)
    thresholds = array(student.support.root_thresholds(forest), (20,))
    assert_binomial(np.sum(thresholds > 100), 20, 2 / 8, "the number of roots that use it")


def assert_passed_on(student, name, X, y, parameter, value):
    forest = grow(student, name, X, y, 0, 2, **{parameter: value})
    given = items(student.support.each_tree(forest, parameter), 2, "estimators_")
    assert all(each is not None for each in given), f"A tree has {parameter}=None."
    assert_close(given, [value] * 2, f"the trees' {parameter}")


@check("tree_size", table(), name=sampled_from(FORESTS), depth=integers(1, 6), cases=4)
def depth_is_passed_on(student, X, y, name, depth):
    """every tree has the forest's max_depth"""
    assert_passed_on(student, name, X, y, "max_depth", depth)


@check("tree_size", table(), name=sampled_from(FORESTS), hundredths=integers(1, 90), cases=2)
def pruning_is_passed_on(student, X, y, name, hundredths):
    """every tree has the forest's ccp_alpha"""
    assert_passed_on(student, name, X, y, "ccp_alpha", hundredths / 100)


def oob_answers(forest, name, y):
    """The out-of-bag predictions or probabilities, one row for each entry of y."""
    if name.endswith("Regressor"):
        return array(forest.oob_prediction_, y.shape, "oob_prediction_", finite=False)[:, None]
    shape = (len(y), len(set(y)))
    return array(forest.oob_decision_function_, shape, "oob_decision_function_", finite=False)


def assert_blank_rows(student, name, X, y, seed):
    forest = grow(student, name, X, y, seed, bootstrap=True, oob_score=True)
    always = counts_of(forest, X).all(axis=0)
    blank = np.isnan(oob_answers(forest, name, y))
    assert blank[always].all(), "A row that is in every sample did not get NaN."
    assert not blank[~always].any(), "A row that a sample lacks got NaN."


def assert_oob_needs_bootstrap(student, name, X, y):
    forest = getattr(student, name)(2, bootstrap=False, oob_score=True)
    with raises(ValueError):
        forest.fit(X, y)


def assert_oob_r2(forest, y):
    predictions = oob_answers(forest, REGRESSOR, y)[:, 0]
    known = np.isfinite(predictions)
    assert known.sum() > 1, "Hardly any row has an out-of-bag prediction."
    score = number(forest.oob_score_, "oob_score_")
    assert_follows(score, r2_score(y[known], predictions[known]), "oob_score_")


def assert_oob_accuracy(forest, y):
    shares = oob_answers(forest, CLASSIFIER, y)
    known = np.isfinite(shares).all(axis=1)
    assert known.any(), "No row has out-of-bag probabilities."
    leading = (shares > shares.max(axis=1, keepdims=True) - 1e-9)[known]
    true = y[known, None] == np.unique(y)
    # Where rounding could decide between two classes, either may have won.
    lowest, highest = (leading == true).all(axis=1).mean(), (leading & true).any(axis=1).mean()
    score = number(forest.oob_score_, "oob_score_")
    assert_follows(score, np.clip(score, lowest, highest), "oob_score_")


def oob_checks(task, name):
    """What both random forests owe with oob_score."""

    @check(task, table(features=1), seed=seeds, cases=2)
    def rows_without_prediction(student, X, y, seed):
        """the rows that are in every sample, and no others, get NaN"""
        assert_blank_rows(student, name, X, y, seed)

    @check(task, table(features=1), row=integers(0, 31), seed=seeds, cases=2)
    def no_peeking(student, X, y, row, seed):
        """a row's own target plays no part in its out-of-bag prediction"""
        changed = np.where(np.arange(len(y)) == row, 5 if y[row] != 5 else 9, y)
        before, after = (
            oob_answers(grow(student, name, 0 * X, target, seed, 5, oob_score=True), name, y)[row]
            for target in (y, changed)
        )
        assert_follows(after, before, f"the prediction for row {row}, once y[{row}] has changed,")

    @check(task, table(), cases=1)
    def needs_bootstrap(student, X, y):
        """oob_score without bootstrap raises ValueError"""
        assert_oob_needs_bootstrap(student, name, X, y)

    return [rows_without_prediction, no_peeking, needs_bootstrap]


oob_regressor = oob_checks("oob_regressor", REGRESSOR)


@check("oob_regressor", table(features=1), seed=seeds, cases=1)
def oob_prediction_is_a_mean(student, X, y, seed):
    """an out-of-bag prediction lies within the range of the targets"""
    forest = grow(student, REGRESSOR, X, y + 100, seed, 4, oob_score=True)
    predictions = oob_answers(forest, REGRESSOR, y)
    known = predictions[~np.isnan(predictions)]
    assert_at_least(known.min(initial=np.inf), 105 - 1e-6, "the lowest prediction")
    assert_at_most(known.max(initial=-np.inf), 109 + 1e-6, "the highest prediction")


@check("oob_regressor", dataset("diabetes", rows=40), seed=seeds, cases=2)
def oob_score_is_r2(student, X, y, seed):
    """oob_score_ is the R² of the rows that have an out-of-bag prediction"""
    assert_oob_r2(grow(student, REGRESSOR, X, y, seed, oob_score=True), y)


oob_classifier = oob_checks("oob_classifier", CLASSIFIER)


@check("oob_classifier", groups(), seed=seeds, cases=1)
def oob_probabilities(student, X, y, seed):
    """out-of-bag probabilities are means of the trees' probabilities"""
    forest = grow(student, CLASSIFIER, 0 * X, y, seed, oob_score=True)
    shares = oob_answers(forest, CLASSIFIER, y)
    known = shares[~np.isnan(shares).any(axis=1)]
    assert_follows(known.sum(axis=1), np.ones(len(known)), "the sum of each row")
    lowest = (y[rows_of(forest, X)] == np.unique(y)[0]).mean(axis=1).min()
    assert_at_least(known[:, 0].min(initial=1), lowest - 1e-6, "the first class's probability")


@check("oob_classifier", groups(), seed=seeds, cases=4)
def oob_score_is_accuracy(student, X, y, seed):
    """oob_score_ is the accuracy on the rows that have out-of-bag probabilities"""
    assert_oob_accuracy(grow(student, CLASSIFIER, X // 4, y, seed, 4, oob_score=True), y)


def assert_uses_joblib(student, name, X, y):
    forest = getattr(student, name)(4, n_jobs=2)
    requested = array(student.support.fit_as_if_parallel(forest, X, y), (None,))
    assert requested.size, "fit did not run any job through joblib's Parallel."
    assert 2 in requested, "Parallel was not given the forest's n_jobs."


def assert_same_in_parallel(student, name, X, y, seed, n_jobs):
    alone = grow(student, name, X, y, seed, 4)
    forest = getattr(student, name)(4, random_state=seed, n_jobs=n_jobs)
    student.support.fit_as_if_parallel(forest, X, y)
    same = rows_of(forest, X, 4) == rows_of(alone, X, 4)
    assert same.all(), f"n_jobs={n_jobs} and n_jobs=None gave the trees different samples."
    roots = [array(student.support.root_thresholds(f), (4,)) for f in (forest, alone)]
    assert_follows(*roots, "each tree's first threshold, beside those with n_jobs=None,")
    what = "the output, beside that with n_jobs=None,"
    assert_follows(output(forest, name, X + 0.4), output(alone, name, X + 0.4), what)


@check("n_jobs", table(), name=sampled_from(FORESTS), cases=2)
def uses_joblib(student, X, y, name):
    """fit hands the trees to joblib, with n_jobs"""
    assert_uses_joblib(student, name, X, y)


@check(
    "n_jobs",
    table(),
    setting=sampled_from([(name, n_jobs) for name in FORESTS for n_jobs in (3, -1)]),
    seed=seeds,
    cases=4,
)
def same_for_any_n_jobs(student, X, y, setting, seed):
    """every n_jobs gives the same forest, though the jobs run out of order and on copies"""
    assert_same_in_parallel(student, setting[0], X, y, seed, setting[1])


extras = sampled_from(EXTRAS)


@check("extra_trees", name=extras, seed=seeds, cases=2)
def random_thresholds(student, name, seed):
    """thresholds are uniform over a feature's range, wherever the best one lies"""
    X, y = np.array([[0.0], [1.0], [2.0], [100.0]]), np.array([4, 6, 6, 6])
    thresholds = student.support.root_thresholds(grow(student, name, X, y, seed, 24))
    assert_uniform(array(thresholds, (24,)), 0, 100, "the trees' first thresholds")


@check("extra_trees", table(), name=extras, cases=2)
def kind_of_extra_tree(student, X, y, name):
    """the trees have the random splitter, and keep their other defaults"""
    assert_tree_kind(student, name, X, y, "random")


@check("extra_trees", dataset("wine", rows=30), name=extras, seed=seeds, cases=2)
def extra_trees_see_every_row(student, X, y, name, seed):
    """by default each tree has every row once, so full trees reproduce y"""
    forest = grow(student, name, X, y, seed)
    assert (counts_of(forest, X) == 1).all(), "A tree does not have every row once."
    assert_follows(forest.predict(X), y)


@check("extra_trees", name=extras, seed=seeds, cases=2)
def extra_trees_seeds(student, name, seed):
    """each tree has a seed of its own, which random_state decides"""
    assert_own_seeds(student, name, seed)


extra_regressor_contract = estimator_contract(
    "extra_trees", EXTRA_REGRESSOR, targets, params=few_trees, randomised=True
)
extra_classifier_contract = estimator_contract(
    "extra_trees",
    EXTRA_CLASSIFIER,
    classes,
    params=few_trees,
    method="predict_proba",
    classifier=True,
    randomised=True,
)


@check("extra_trees_options", table(rows=8, features=24), name=extras, cases=2)
def extra_trees_settings(student, X, y, name):
    """max_features, max_depth and ccp_alpha reach the trees"""
    assert_candidates(student, name, X, y)
    assert_passed_on(student, name, X, y, "max_depth", 2)
    assert_passed_on(student, name, X, y, "ccp_alpha", 0.05)


@check("extra_trees_options", table(features=1), name=extras, seed=seeds, cases=2)
def extra_trees_bootstrap(student, X, y, name, seed):
    """bootstrap and oob_score work as in a random forest"""
    assert_bootstrap_samples(student, name, X, y, seed, bootstrap=True)
    assert_fitted_on_samples(student, name, X, seed, bootstrap=True)
    assert_blank_rows(student, name, X, y, seed)
    assert_oob_needs_bootstrap(student, name, X, y)


@check("extra_trees_options", table(), name=extras, seed=seeds, cases=2)
def extra_trees_oob_score(student, X, y, name, seed):
    """oob_score_ is worked out as in a random forest"""
    forest = grow(student, name, X, y, seed, bootstrap=True, oob_score=True)
    (assert_oob_r2 if name == EXTRA_REGRESSOR else assert_oob_accuracy)(forest, y)


@check("extra_trees_options", table(rows=12), name=extras, seed=seeds, cases=2)
def extra_trees_jobs(student, X, y, name, seed):
    """n_jobs works as in a random forest"""
    assert_uses_joblib(student, name, X, y)
    assert_same_in_parallel(student, name, X, y, seed, 2)
