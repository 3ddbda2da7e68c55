import numpy as np
from hypothesis.strategies import integers, sampled_from
from sklearn import ensemble

from exercises.voting.support import Fixed, NearestMean, NearestRow, SampledMean, SoftMean
from grader.checks import (
    assert_close,
    assert_equal,
    baseline,
    check,
    classification,
    dataset,
    estimator_contract,
    fitted,
    items,
    regression,
    snapshot,
)

# Continuous columns make ties between mean probabilities impossible.
CONTINUOUS = ("plain", "uncentred")
classes = classification(rows=(12, 20), features=(5, 5), regimes=CONTINUOUS, separation=0.5)
many_classes = classification(rows=(12, 20), features=(3, 3), classes=(3, 4), regimes=CONTINUOUS)
targets = regression(rows=(6, 12), features=(5, 5), regimes=CONTINUOUS)
sizes = integers(1, 5)
# No two groups of members have the same positive total, so rounding cannot decide a vote.
weightings = sampled_from(
    [[3, 5, 6, 7], np.array([0.9, 0.25, 0.55]), [0.3, 0.0, 0.45, 0.6], np.array([1, 4])]
)
ABC = np.zeros((3, 1)), np.array(["b", "c", "a"])


def members(kind, settings):
    """Named in falling order, so that sorting by name shows."""
    return [(f"member {20 - i}", kind(setting)) for i, setting in enumerate(settings)]


@baseline
def expected(kind, settings, method, X, y, X_new, **params):
    vote = ensemble.VotingRegressor if kind is NearestRow else ensemble.VotingClassifier
    settings = [setting if isinstance(setting, tuple) else (setting,) for setting in settings]
    team = [(str(i), kind(*setting)) for i, setting in enumerate(settings)]
    return getattr(vote(team, **params).fit(X, y), method)(X_new)


def assert_soft_vote(model, settings, X, y, X_new, weights=None):
    shares = expected(
        SoftMean, settings, "predict_proba", X, y, X_new, voting="soft", weights=weights
    )
    assert_close(model.predict_proba(X_new), shares, "the result of predict_proba")
    assert_equal(model.predict(X_new), np.unique(y)[shares.argmax(axis=1)], "the result of predict")


def assert_fits_copies(model, kind, X, y):
    """`model` has the members 0, 1 and 2 of this kind."""
    for pair in items(snapshot(model.estimators), 3, "estimators"):
        given = items(pair, 2, "each entry of estimators")[1]
        assert not hasattr(given, "learnt_"), "fit changed an object in estimators."
    for i, copy in enumerate(items(snapshot(model.estimators_), 3, "estimators_")):
        assert hasattr(copy, "learnt_"), f"estimators_[{i}] should be a fitted member."
        assert_close(copy.learnt_, kind(i).fit(X, y).learnt_, f"what estimators_[{i}] has learnt")


@check("hard_voting", classes, size=sizes, cases=10)
def hard_vote(student, X, y, X_new, size):
    """predicts the members' most common label; a tie goes to the smallest"""
    model = fitted(student.VotingClassifier(members(NearestMean, range(size))), X, y)
    assert_equal(model.predict(X_new), expected(NearestMean, range(size), "predict", X, y, X_new))


@check("hard_voting", dataset("wine", rows=60, new_rows=20), cases=1)
def hard_vote_on_wine(student, X, y, X_new):
    """counts labels on the wine data, though the members have probabilities too"""
    model = fitted(student.VotingClassifier(members(SoftMean, range(5)), voting="hard"), X, y)
    assert_equal(model.predict(X_new), expected(SoftMean, range(5), "predict", X, y, X_new))


@check("hard_voting")
def confidence_plays_no_part(student):
    """two doubtful members outvote a sure one"""
    team = members(Fixed, [(1, 0, 0), (0.3, 0.3, 0.4), (0.3, 0.3, 0.4)])
    assert_equal(fitted(student.VotingClassifier(team), *ABC).predict(ABC[0]), ["c"] * 3)


@check("hard_voting", classes, cases=1)
def classifier_fits_copies(student, X, y):
    """fits copies of the members, and keeps them in order in estimators_"""
    model = fitted(student.VotingClassifier(members(NearestMean, range(3))), X, y)
    assert_fits_copies(model, NearestMean, X, y)


@check("hard_voting")
def members_learn_the_labels(student):
    """fits the members to y as it is, without recoding the labels"""
    model = fitted(student.VotingClassifier(members(NearestMean, [0])), *ABC)
    copy = items(snapshot(model.estimators_), 1, "estimators_")[0]
    assert hasattr(copy, "classes_"), "estimators_[0] should be a fitted member."
    assert_equal(copy.classes_, ["a", "b", "c"], "estimators_[0].classes_")


hard_contract = estimator_contract(
    "hard_voting",
    "VotingClassifier",
    classes,
    params={"estimators": members(NearestMean, range(3))},
    classifier=True,
)


@check("soft_voting", classes, size=sizes, cases=5)
def soft_vote(student, X, y, X_new, size):
    """averages the members' probabilities, and predicts the most probable class"""
    model = fitted(student.VotingClassifier(members(SoftMean, range(size)), voting="soft"), X, y)
    assert_soft_vote(model, range(size), X, y, X_new)


@check("soft_voting")
def soft_tie(student):
    """a tie in probability goes to the smallest label, though no member puts it first"""
    team = members(Fixed, [(0, 0.375, 0.625), (0.5, 0.375, 0.125)])
    model = fitted(student.VotingClassifier(team, voting="soft"), *ABC)
    assert_close(model.predict_proba(ABC[0]), [[0.25, 0.375, 0.375]] * 3)
    assert_equal(model.predict(ABC[0]), ["b"] * 3)


soft_contract = estimator_contract(
    "soft_voting",
    "VotingClassifier",
    classes,
    params={"estimators": members(SoftMean, range(2)), "voting": "soft"},
    method="predict_proba",
)


@check("classifier_weights", classes, weights=weightings, cases=4)
def weighted_hard_vote(student, X, y, X_new, weights):
    """in hard voting, each member's label counts by its weight"""
    columns = range(len(weights))
    model = fitted(student.VotingClassifier(members(NearestMean, columns), weights=weights), X, y)
    votes = expected(NearestMean, columns, "predict", X, y, X_new, weights=weights)
    assert_equal(model.predict(X_new), votes)


@check("classifier_weights", examples=[{"order": [2, 2, 1]}, {"order": [0, 0, 1]}])
def weighted_tie(student, order):
    """a tie in weight goes to the smallest label"""
    team = members(Fixed, [tuple(int(k == choice) for k in range(3)) for choice in order])
    model = fitted(student.VotingClassifier(team, weights=[1, 1, 2]), *ABC)
    assert_equal(model.predict(ABC[0]), ["abc"[min(order)]] * 3)


@check("classifier_weights", classes, weights=weightings, cases=4)
def weighted_soft_vote(student, X, y, X_new, weights):
    """in soft voting, the probabilities are a weighted mean"""
    columns = range(len(weights))
    model = student.VotingClassifier(members(SoftMean, columns), voting="soft", weights=weights)
    assert_soft_vote(fitted(model, X, y), columns, X, y, X_new, weights)


@check(
    "missing_classes", many_classes, lacks=sampled_from([(0, 1, 2), (1, 1, 1), (2, 0, 0)]), cases=6
)
def members_that_lack_a_class(student, X, y, X_new, lacks):
    """a class that a member lacks gets probability 0 from it"""
    settings = list(enumerate(lacks))
    team = members(lambda setting: SampledMean(*setting), settings)
    model = fitted(student.VotingClassifier(team, voting="soft"), X, y)
    assert_soft_vote(model, settings, X, y, X_new)


@check("regressor", targets, size=sizes, cases=5)
def regressor_averages(student, X, y, X_new, size):
    """predicts the mean of the members' predictions"""
    model = fitted(student.VotingRegressor(members(NearestRow, range(size))), X, y)
    assert_close(model.predict(X_new), expected(NearestRow, range(size), "predict", X, y, X_new))


@check("regressor", dataset("diabetes", rows=40, new_rows=10), cases=1)
def regressor_on_diabetes(student, X, y, X_new):
    """agrees with scikit-learn on the diabetes data, whose targets are integers"""
    y, columns = y.astype(int), (2, 3, 8)
    model = fitted(student.VotingRegressor(members(NearestRow, columns)), X, y)
    assert_close(model.predict(X_new), expected(NearestRow, columns, "predict", X, y, X_new))


@check("regressor", targets, cases=1)
def regressor_fits_copies(student, X, y):
    """fits copies of the members, and keeps them in order in estimators_"""
    model = fitted(student.VotingRegressor(members(NearestRow, range(3))), X, y)
    assert_fits_copies(model, NearestRow, X, y)


regressor_contract = estimator_contract(
    "regressor", "VotingRegressor", targets, params={"estimators": members(NearestRow, range(3))}
)


@check("regressor_weights", targets, weights=weightings, cases=4)
def weighted_mean(student, X, y, X_new, weights):
    """predicts the weighted mean of the members' predictions"""
    columns = range(len(weights))
    model = fitted(student.VotingRegressor(members(NearestRow, columns), weights=weights), X, y)
    means = expected(NearestRow, columns, "predict", X, y, X_new, weights=weights)
    assert_close(model.predict(X_new), means)
