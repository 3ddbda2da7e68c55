import numpy as np
from hypothesis.strategies import booleans, composite, integers, sampled_from
from sklearn.metrics import r2_score

from exercises.bagging.support import (
    EvenClassifier,
    FirstLabelClassifier,
    Gambler,
    MeanRegressor,
    ShareClassifier,
)
from grader.checks import (
    array,
    assert_at_least,
    assert_at_most,
    assert_binomial,
    assert_close,
    assert_equal,
    assert_follows,
    assert_mean,
    check,
    class_labels,
    classification,
    dataset,
    estimator_contract,
    fitted,
    generators,
    indices,
    labels,
    number,
    raises,
    regression,
    seeds,
)

REGRESSOR, CLASSIFIER = "BaggingRegressor", "BaggingClassifier"
SPIES = {REGRESSOR: MeanRegressor, CLASSIFIER: ShareClassifier}
both = sampled_from([REGRESSOR, CLASSIFIER])

# With 32 rows or more, a bootstrap sample lacks a repeat with probability below 2e-13.
targets = regression(rows=(32, 40), features=(2, 4), new_rows=4)
classes = classification(rows=(32, 40), features=(2, 4), classes=(3, 4), min_per_class=8)


@composite
def table(draw, rows=32, features=4):
    """Data for either estimator. The whole part of an entry of X is its column number."""
    rng = draw(generators)
    X = rng.uniform(0.1, 0.9, (rows + 2, features)) + np.arange(features)
    return {"X": X[:rows], "y": 5 + 2 * rng.permutation(np.arange(rows) % 3), "X_new": X[rows:]}


@composite
def rare_classes(draw):
    """Nine classes in twelve rows, so that nearly every sample lacks several."""
    rng = draw(generators)
    y = draw(class_labels(9))[rng.permutation(np.arange(12) % 9)]
    return {"X": rng.normal(size=(12, 2)), "y": y, "X_new": rng.normal(size=(2, 2))}


def bag(student, name, X, y, seed, members=4, estimator=None, **params):
    estimator = estimator or SPIES[name]()
    model = getattr(student, name)(estimator, members, random_state=seed, **params)
    return fitted(model, X, y)


def rows_of(model, X, members=4, size=None):
    shape = (members, size or len(X))
    return indices(model.estimators_samples_, len(X), shape, "estimators_samples_")


def columns_of(model, X, members=4, size=None):
    shape = (members, size or X.shape[1])
    return indices(model.estimators_features_, X.shape[1], shape, "estimators_features_")


def distinct(draws):
    return np.array([len(set(draw)) for draw in draws.tolist()])


def assert_fitted_on(student, model, X, y, rows, columns):
    seen = student.support.each_member(model, "X_")
    assert_follows(seen, X[rows[:, :, None], columns[:, None]], "the X that each member was given")
    seen = labels(student.support.each_member(model, "y_"), rows.shape, "the members' y")
    if seen.tolist() != np.unique(y, return_inverse=True)[1][rows].tolist():
        assert_equal(seen, y[rows], "the y that each member was given")


def assert_uniform_draws(draws, total, replace, what):
    members, size = draws.shape
    counts = np.bincount(draws.ravel(), minlength=total)
    if replace:
        assert_binomial(counts, draws.size, 1 / total, f"the number of draws of a {what}")
        expected = total * (1 - (1 - 1 / total) ** size)
        found = f"the mean number of distinct {what}s in a sample"
        assert_mean(distinct(draws).mean(), expected, draws.size, 1 / members, found)
    else:
        assert (distinct(draws) == size).all(), f"A member has the same {what} twice."
        assert_binomial(counts, members, size / total, f"the number of members with a {what}")


def assert_own_columns(student, model, members):
    seen = student.support.each_member(model, "X_")
    seen = array(seen, (members, None, None), "the X that each member was given")
    assert seen.size, "The members were fitted on an empty X."
    asked = student.support.each_member(model, "last_query_")
    asked = array(asked, (members, seen.shape[2]), "the last row that each member was asked about")
    assert_follows(np.floor(asked), np.floor(seen[:, 0]), "the columns that members predict from")


@check("bootstrap_indices", n=sampled_from([1, 2, 9]), rng=generators, cases=3)
def bootstrap_size(student, n, rng):
    """returns n indices below n"""
    indices(student.bootstrap_indices(n, rng), n, (n,))


@check("bootstrap_indices", rng=generators, cases=1)
def bootstrap_repeats(student, rng):
    """draws with replacement, so that about 63% of the rows appear"""
    rows = indices(student.bootstrap_indices(3000, rng), 3000, (3000,))
    expected = 1 - (1 - 1 / 3000) ** 3000
    assert_mean(len(set(rows)) / 3000, expected, 3000, 1 / 3000, "the share of rows that appear")


@check("bootstrap_indices", seed=seeds, cases=1)
def bootstrap_is_uniform(student, seed):
    """every index is equally likely, the first and the last too"""
    rngs = np.random.default_rng(seed).spawn(30)
    rows = indices([student.bootstrap_indices(4, rng) for rng in rngs], 4, (30, 4))
    assert_binomial(np.bincount(rows.ravel(), minlength=4), 120, 1 / 4, "the count of an index")


@check("bootstrap_indices", seed=seeds, cases=1)
def bootstrap_follows_rng(student, seed):
    """the generator alone decides the sample"""
    rngs = [np.random.default_rng(s) for s in (seed, seed, seed + 1)]
    first, again, other = (indices(student.bootstrap_indices(40, rng), 40, (40,)) for rng in rngs)
    assert (first == again).all(), "Two generators with the same seed gave different samples."
    assert (first != other).any(), "Two generators with different seeds gave the same sample."


@check("oob_indices", n=integers(2, 70), size=integers(1, 60), seed=seeds, cases=6)
def oob_is_the_rest(student, n, size, seed):
    """returns each index that the sample lacks, once and in order"""
    rows = np.random.default_rng(seed).integers(n, size=size)
    rest = indices(student.oob_indices(n, rows), n)
    assert not set(rest) & set(rows), "The result holds an index that is in the sample."
    assert len(set(rest) | set(rows)) == n, "An index is in neither the sample nor the result."
    assert (np.diff(rest) > 0).all(), "The result is not in increasing order."


@check("oob_indices")
def oob_at_the_ends(student):
    """the result may be empty, or all but one index"""
    assert_equal(student.oob_indices(3, np.array([2, 0, 1])), np.arange(0))
    assert_equal(student.oob_indices(4, np.array([1, 1])), [0, 2, 3])
    assert_equal(student.oob_indices(40, np.r_[:3, 4:33, 34:40]), [3, 33])


def member_checks(task, name):
    """What both estimators owe with the default way of sampling."""

    @check(task, table(), seed=seeds, cases=1)
    def bootstrap_samples(student, X, y, seed):
        """each member has a bootstrap sample of its own, and every column"""
        model = bag(student, name, X, y, seed, 40)
        rows = rows_of(model, X, 40)
        assert (distinct(rows) < len(X)).any(), "No member's sample repeats a row."
        assert np.ptp(np.sort(rows), axis=0).any(), "Every member has the same sample."
        assert_uniform_draws(rows, len(X), True, "row")
        assert_uniform_draws(columns_of(model, X, 40), X.shape[1], False, "column")

    @check(task, table(), seed=seeds, cases=1)
    def members_are_clones(student, X, y, seed):
        """each member is a clone, fitted on the rows and columns recorded for it"""
        model = bag(student, name, X, y, seed, estimator=SPIES[name](wobble=2.0))
        assert student.support.estimator_is_fitted(model) is False, "The estimator was fitted."
        assert_close(student.support.each_member(model, "wobble"), [2] * 4, "the members' wobble")
        assert_fitted_on(student, model, X, y, rows_of(model, X), columns_of(model, X))

    @check(task, table(), seed=seeds, cases=1)
    def members_have_own_seeds(student, X, y, seed):
        """members that draw random numbers draw different ones"""
        model = bag(student, name, X, y, seed, 12, Gambler(random_state=7))
        draws = array(student.support.each_member(model, "draw_"), (12,), "the members' draws")
        assert_at_least(len(set(draws)), 4, "the number of different seeds among 12 members")
        assert student.support.seeds_are_integers(model), "A member's seed is not an integer."

    @check(task, table(), seed=seeds, cases=1)
    def random_state_decides(student, X, y, seed):
        """random_state decides the samples and the members' seeds"""
        states = (0, 0, seed + 1, None, None, None)
        models = [bag(student, name, X, y, state, 2, Gambler()) for state in states]
        zero, again, other, *fresh = (np.sort(rows_of(model, X, 2)) for model in models)
        assert (zero == again).all(), "Two fits with random_state=0 drew different samples."
        assert (zero != other).any(), "Another random_state drew the same samples."
        assert np.ptp(fresh, axis=0).any(), (
            "Three fits with random_state=None drew the same samples."
        )
        draws = array([student.support.each_member(model, "draw_") for model in models], (6, 2))
        assert (draws[0] == draws[1]).all(), "The members' seeds do not follow from random_state."
        assert np.ptp(draws, axis=0).any(), "The members get the same seeds for any random_state."

    @check(task, dataset("diabetes" if name == REGRESSOR else "wine", rows=40), cases=1)
    def default_is_a_tree(student, X, y):
        """by default there are ten decision trees"""
        model = fitted(getattr(student, name)(), X, y)
        tree = name.replace("Bagging", "DecisionTree")
        assert_equal(student.support.member_settings(model), [f"{tree}()"] * 10, "estimators_")

    return [
        bootstrap_samples,
        members_are_clones,
        members_have_own_seeds,
        random_state_decides,
        default_is_a_tree,
    ]


regressor_members = member_checks("regressor", REGRESSOR)


@check("regressor", targets, seed=seeds, members=sampled_from([1, 3, 6]), cases=3)
def regressor_averages(student, X, y, X_new, seed, members):
    """members that predict their sample's mean average to the mean of all the samples"""
    model = bag(student, REGRESSOR, X, y, seed, members)
    mean = y[rows_of(model, X, members)].mean()
    assert_follows(model.predict(X_new), np.full(len(X_new), mean), "the result")


@check("regressor", table(), seed=seeds, cases=1)
def regressor_keeps_column_order(student, X, y, X_new, seed):
    """a member predicts from its columns, in the order it was fitted on"""
    model = bag(student, REGRESSOR, X, y, seed)
    model.predict(X_new)
    assert_own_columns(student, model, 4)


regressor_contract = estimator_contract(
    "regressor", REGRESSOR, targets, params={"n_estimators": 2}, randomised=True
)
classifier_members = member_checks("classifier", CLASSIFIER)


def assert_shares(model, X_new, y, drawn):
    shares = [np.mean(drawn == label) for label in np.unique(y)]
    assert_follows(model.predict_proba(X_new), np.tile(shares, (len(X_new), 1)), "the result")


@check("classifier", table(rows=72), seed=seeds, members=sampled_from([1, 5]), cases=2)
def classifier_averages(student, X, y, X_new, seed, members):
    """members that give their sample's class shares average to the shares in all the samples"""
    model = bag(student, CLASSIFIER, X, y, seed, members)
    assert_shares(model, X_new, y, y[rows_of(model, X, members)])


@check("classifier", rare_classes(), seed=seeds, cases=4)
def absent_classes(student, X, y, X_new, seed):
    """probabilities stay with their class when a sample lacks other classes"""
    model = bag(student, CLASSIFIER, X, y, seed)
    assert_shares(model, X_new, y, y[rows_of(model, X)])


@check("classifier", rare_classes(), seed=seeds, cases=2)
def members_without_probabilities(student, X, y, X_new, seed):
    """a member without predict_proba gives all its probability to one label"""
    model = bag(student, CLASSIFIER, X, y, seed, estimator=FirstLabelClassifier())
    assert_shares(model, X_new, y, y[rows_of(model, X)[:, 0]])


@check("classifier", classes, seed=seeds, cases=4)
def predicts_most_probable(student, X, y, seed):
    """predicts the label of highest mean probability"""
    model = bag(student, CLASSIFIER, X, y, seed, 3, ShareClassifier(wobble=2.0))
    names = np.unique(y)
    shares = array(model.predict_proba(X), (len(X), len(names)), "predict_proba")
    clear = np.diff(np.sort(shares))[:, -1] > 1e-9
    predicted = labels(model.predict(X), y.shape)
    assert_equal(predicted[clear], names[shares.argmax(axis=1)][clear])


@check("classifier", names=class_labels(2), seed=seeds, cases=1)
def tied_probabilities(student, names, seed):
    """a tie goes to the smallest label"""
    X, y = np.arange(60.0)[:, None], np.tile(names[::-1], 30)
    model = bag(student, CLASSIFIER, X, y, seed, estimator=EvenClassifier())
    assert_equal(model.predict(X[:8]), np.full(8, names[0]))


classifier_contract = estimator_contract(
    "classifier",
    CLASSIFIER,
    classes,
    params={"n_estimators": 2},
    method="predict_proba",
    classifier=True,
    randomised=True,
)


def amounts(pairs):
    names = (REGRESSOR, CLASSIFIER)
    return [{"name": name, "amount": a, "size": size} for a, size in pairs for name in names]


# Of ten rows or columns.
AMOUNTS = amounts([(7, 7), (1, 1), (1.0, 10), (0.5, 5), (0.375, 3), (0.0625, 1)])
TEN = np.arange(100.0).reshape(10, 10), np.arange(10) % 2


@check("max_samples", examples=AMOUNTS)
def number_of_rows(student, name, amount, size):
    """an int is a count of rows, and a float a share, rounded down but at least 1"""
    model = bag(student, name, *TEN, 0, 1, max_samples=amount)
    rows = indices(model.estimators_samples_, 10, (1, None), "estimators_samples_")
    assert_equal(rows.shape[1], size, "the number of rows in a sample")


@check("max_samples", table(rows=12), name=both, seed=seeds, cases=2)
def pasting(student, X, y, name, seed):
    """without bootstrap, each member draws its own rows, none of them twice"""
    model = bag(student, name, X, y, seed, 40, max_samples=6, bootstrap=False)
    rows = rows_of(model, X, 40, 6)
    assert_uniform_draws(rows, 12, False, "row")
    assert_fitted_on(student, model, X, y, rows, columns_of(model, X, 40))


@check("max_samples", table(), name=both, seed=seeds, cases=2)
def pasting_is_repeatable(student, X, y, name, seed):
    """without bootstrap too, the same random_state draws the same rows"""
    models = [bag(student, name, X, y, seed, 2, max_samples=16, bootstrap=False) for _ in range(2)]
    first, again = (rows_of(model, X, 2, 16) for model in models)
    assert (first == again).all(), "Two fits with the same random_state drew different rows."


@check("max_samples", table(rows=60), name=both, seed=seeds, cases=2)
def smaller_bootstrap(student, X, y, name, seed):
    """with bootstrap, a smaller sample still repeats rows, and draws from all of them"""
    rows = rows_of(bag(student, name, X, y, seed, 12, max_samples=0.5), X, 12, 30)
    assert (distinct(rows) < 30).any(), "No member's sample repeats a row."
    assert_binomial(np.sum(rows >= 30), rows.size, 0.5, "the number of draws from the second half")


@check("max_samples", dataset("iris", rows=20), name=both, seed=seeds, cases=2)
def all_rows_once(student, X, y, name, seed):
    """without bootstrap or max_samples, each member has every row once"""
    rows = rows_of(bag(student, name, X, y, seed, bootstrap=False), X)
    assert_equal(np.sort(rows), np.tile(np.arange(20), (4, 1)), "the sorted samples")


@check("max_features", examples=AMOUNTS)
def number_of_columns(student, name, amount, size):
    """an int is a count of columns, and a float a share, rounded down but at least 1"""
    X, y = TEN
    model = bag(student, name, X[:8], y[:8], 0, 1, max_features=amount)
    columns = indices(model.estimators_features_, 10, (1, None), "estimators_features_")
    assert_equal(columns.shape[1], size, "the number of columns that a member has")


@check("max_features", table(rows=12, features=6), name=both, seed=seeds, cases=2)
def subspaces(student, X, y, name, seed):
    """each member draws its own columns, none of them twice"""
    model = bag(student, name, X, y, seed, 40, max_features=3)
    columns = columns_of(model, X, 40, 3)
    assert_uniform_draws(columns, 6, False, "column")
    assert_fitted_on(student, model, X, y, rows_of(model, X, 40), columns)


@check("max_features", table(8, 12), name=both, seed=seeds, cases=2)
def columns_are_repeatable(student, X, y, name, seed):
    """random_state decides the columns"""
    for replace in (False, True):
        params = {"max_features": 6, "bootstrap_features": replace}
        models = [bag(student, name, X, y, state, 6, **params) for state in (seed, seed, seed + 1)]
        first, again, other = (columns_of(model, X, 6, 6) for model in models)
        assert (first == again).all(), "Two fits with the same random_state drew different columns."
        assert (first != other).any(), "Another random_state drew the same columns."


@check("max_features", table(8, 40), name=both, size=sampled_from([20, 40]), seed=seeds, cases=4)
def bootstrapped_columns(student, X, y, name, size, seed):
    """with bootstrap_features, columns are drawn with replacement"""
    model = bag(student, name, X, y, seed, 8, max_features=size / 40, bootstrap_features=True)
    columns = columns_of(model, X, 8, size)
    assert (distinct(columns) < size).any(), "No member has a column twice."
    assert_binomial(np.sum(columns >= 20), columns.size, 0.5, "the number of draws from 20 to 39")
    assert_fitted_on(student, model, X, y, rows_of(model, X, 8), columns)


@check("max_features", table(features=6), name=both, replace=booleans(), seed=seeds, cases=4)
def predicts_from_own_columns(student, X, y, X_new, name, replace, seed):
    """a member predicts from its columns, in the order it was fitted on"""
    model = bag(student, name, X, y, seed, max_features=4, bootstrap_features=replace)
    model.predict(X_new)
    assert_own_columns(student, model, 4)


def oob_answers(model, name, X, y):
    """The out-of-bag predictions or probabilities, one row for each row of X."""
    if name == REGRESSOR:
        return array(model.oob_prediction_, y.shape, "oob_prediction_", finite=False)[:, None]
    shape = (len(X), len(set(y)))
    return array(model.oob_decision_function_, shape, "oob_decision_function_", finite=False)


def oob_checks(task, name):
    """What both estimators owe with oob_score."""

    @check(task, table(), seed=seeds, cases=2)
    def rows_without_prediction(student, X, y, seed):
        """the rows that are in every sample, and no others, get NaN"""
        model = bag(student, name, X, y, seed, 3, oob_score=True)
        always = set.intersection(*map(set, rows_of(model, X, 3).tolist()))
        blank = np.isnan(oob_answers(model, name, X, y))
        assert blank[list(always)].all(), "A row that is in every sample did not get NaN."
        assert blank.any(axis=1).sum() == len(always), "A row that a sample lacks got NaN."

    @check(task, table(), row=integers(0, 31), seed=seeds, cases=3)
    def no_peeking(student, X, y, row, seed):
        """a row's own target plays no part in its out-of-bag prediction"""
        changed = np.where(np.arange(len(y)) == row, 5 if y[row] != 5 else 9, y)
        before, after = (
            oob_answers(bag(student, name, X, target, seed, 8, oob_score=True), name, X, y)[row]
            for target in (y, changed)
        )
        assert_follows(after, before, f"the prediction for row {row}, once y[{row}] has changed,")

    @check(task, table(), cases=1)
    def needs_bootstrap(student, X, y):
        """oob_score without bootstrap raises ValueError"""
        model = getattr(student, name)(bootstrap=False, oob_score=True)
        with raises(ValueError):
            model.fit(X, y)

    return [rows_without_prediction, no_peeking, needs_bootstrap]


oob_regressor = oob_checks("oob_regressor", REGRESSOR)


@check("oob_regressor", table(), seed=seeds, cases=1)
def oob_prediction_is_a_mean(student, X, y, seed):
    """an out-of-bag prediction lies between the members' predictions"""
    model = bag(student, REGRESSOR, X, y + 100, seed, oob_score=True)
    means = (y + 100)[rows_of(model, X)].mean(axis=1)
    predictions = oob_answers(model, REGRESSOR, X, y)
    known = predictions[~np.isnan(predictions)]
    assert_at_least(known.min(initial=np.inf), means.min() - 1e-6, "the lowest prediction")
    assert_at_most(known.max(initial=-np.inf), means.max() + 1e-6, "the highest prediction")


@check("oob_regressor", dataset("diabetes", rows=40), seed=seeds, cases=2)
def oob_score_is_r2(student, X, y, seed):
    """oob_score_ is the R² of the rows that have an out-of-bag prediction"""
    model = bag(student, REGRESSOR, X, y, seed, 3, MeanRegressor(wobble=30.0), oob_score=True)
    predictions = oob_answers(model, REGRESSOR, X, y)[:, 0]
    known = np.isfinite(predictions)
    assert known.sum() > 1, "Hardly any row has an out-of-bag prediction."
    score = number(model.oob_score_, "oob_score_")
    assert_follows(score, r2_score(y[known], predictions[known]), "oob_score_")


oob_classifier = oob_checks("oob_classifier", CLASSIFIER)


@check("oob_classifier", table(), seed=seeds, cases=1)
def oob_probabilities(student, X, y, seed):
    """out-of-bag probabilities are means of the members' probabilities"""
    model = bag(student, CLASSIFIER, X, y, seed, oob_score=True)
    shares = oob_answers(model, CLASSIFIER, X, y)
    known = shares[~np.isnan(shares).any(axis=1)]
    assert_follows(known.sum(axis=1), np.ones(len(known)), "the sum of each row")
    lowest = (y[rows_of(model, X)] == 5).mean(axis=1).min()
    assert_at_least(known[:, 0].min(initial=1), lowest - 1e-6, "the first class's probability")


@check("oob_classifier", table(), seed=seeds, cases=1)
def oob_without_probabilities(student, X, y, seed):
    """a member without predict_proba gives its out-of-bag rows' probability to one label"""
    model = bag(student, CLASSIFIER, X, y, seed, 1, FirstLabelClassifier(), oob_score=True)
    rows = rows_of(model, X, 1)[0]
    shares = np.delete(oob_answers(model, CLASSIFIER, X, y), rows, axis=0)
    expected = np.tile(np.unique(y) == y[rows[0]], (len(shares), 1)).astype(float)
    assert_follows(shares, expected, "oob_decision_function_, for the rows outside the sample,")


@check("oob_classifier", classes, seed=seeds, cases=4)
def oob_score_is_accuracy(student, X, y, seed):
    """oob_score_ is the accuracy on the rows that have out-of-bag probabilities"""
    model = bag(student, CLASSIFIER, X, y, seed, 4, ShareClassifier(wobble=2.0), oob_score=True)
    shares = oob_answers(model, CLASSIFIER, X, y)
    known = np.isfinite(shares).all(axis=1)
    assert known.any(), "No row has out-of-bag probabilities."
    leading = (shares > shares.max(axis=1, keepdims=True) - 1e-9)[known]
    true = y[known, None] == np.unique(y)
    # Where rounding could decide between two classes, either may have won.
    lowest, highest = (leading == true).all(axis=1).mean(), (leading & true).any(axis=1).mean()
    score = number(model.oob_score_, "oob_score_")
    assert_follows(score, np.clip(score, lowest, highest), "oob_score_")


@check("oob_patches", table(features=6), name=both, seed=seeds, cases=2)
def oob_of_patches(student, X, y, name, seed):
    """with max_samples and max_features, out-of-bag rows are predicted from a member's columns"""
    model = bag(student, name, X, y, seed, 2, max_samples=20, max_features=3, oob_score=True)
    assert_own_columns(student, model, 2)
    first, second = rows_of(model, X, 2, 20)
    blank = np.isnan(oob_answers(model, name, X, y)).any(axis=1)
    assert_equal(np.flatnonzero(blank), np.intersect1d(first, second), "the rows with NaN")


@check("oob_patches", table(), name=both, cases=2)
def oob_refuses_pasting(student, X, y, name):
    """oob_score without bootstrap raises ValueError, even if the samples leave rows out"""
    model = getattr(student, name)(max_samples=16, bootstrap=False, oob_score=True)
    with raises(ValueError):
        model.fit(X, y)
