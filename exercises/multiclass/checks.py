from itertools import combinations

import numpy as np
from hypothesis.strategies import sampled_from
from sklearn import multiclass

from exercises.multiclass.support import Erratic, NearestMean, Probabilistic
from grader.checks import (
    array,
    assert_close,
    assert_equal,
    baseline,
    check,
    classification,
    dataset,
    estimator_contract,
    fitted,
    items,
    snapshot,
)

OVR, OVO = "OneVsRestClassifier", "OneVsOneClassifier"

# With two or more continuous columns, no two scores are within rounding of each other.
CONTINUOUS = ("plain", "uncentred", "scaled", "constant")
any_rows = classification(rows=(8, 16), features=(1, 3), classes=(3, 5))
classes = classification(rows=(10, 20), features=(2, 3), classes=(3, 5), regimes=CONTINUOUS)
queries = classification(
    rows=(10, 20), features=(2, 3), classes=(3, 4), regimes=["plain"], new_rows=40
)
iris = dataset("iris", rows=110, new_rows=20)
scales = sampled_from([0.2, 3.0])


@baseline
def expected(kind, learner, method, X, y, X_new):
    return getattr(getattr(multiclass, kind)(learner).fit(X, y), method)(X_new)


def answers(student, kind, learner, method, X, y, X_new):
    """The student's answer, then scikit-learn's."""
    model = fitted(getattr(student, kind)(learner), X, y)
    return getattr(model, method)(X_new), expected(kind, learner, method, X, y, X_new)


def copies(model, count):
    """The members of estimators_, which must be separate, fitted copies of the learner."""
    members = items(model.estimators_, count, "estimators_")
    assert len(set(map(id, members))) == count, "estimators_ holds one object several times."
    assert not hasattr(snapshot(model.estimator), "X_"), "self.estimator should stay unfitted."
    members = snapshot(members)
    assert all(hasattr(m, "X_") for m in members), "estimators_ should hold fitted learners."
    return members


def assert_trained_on(member, zeros, ones, what):
    X = array(member.X_, (None, ones.shape[1]), f"the X given to {what}")
    target = array(member.y_, (len(X),), f"the y given to {what}")
    assert_equal(len(X), len(zeros) + len(ones), f"the number of rows given to {what}")
    assert_equal(np.unique(target), [0, 1], f"the set of targets given to {what}")
    for value, rows in enumerate([zeros, ones]):
        given = sorted(X[target == value].tolist())
        assert_close(given, sorted(rows.tolist()), f"X with target {value} in {what}, sorted,")


@check("ovr_fit", any_rows, scale=scales, cases=4)
def ovr_sub_problems(student, X, y, scale):
    """each class gets its own copy of the learner, fitted to that class against the rest"""
    model, labels = fitted(student.OneVsRestClassifier(NearestMean(scale)), X, y), np.unique(y)
    assert_equal(model.classes_, labels, "classes_")
    for k, member in enumerate(copies(model, len(labels))):
        assert_trained_on(member, X[y != labels[k]], X[y == labels[k]], f"estimators_[{k}]")
        assert_close(member.scale, scale, "the copy's parameter `scale`")


@check("ovr_decision_function", classes, cases=4)
def ovr_scores(student, X, y, X_new):
    """agrees with scikit-learn"""
    assert_close(*answers(student, OVR, NearestMean(), "decision_function", X, y, X_new))


@check("ovr_predict", classes, cases=4)
def ovr_highest_score(student, X, y, X_new):
    """predicts the label with the highest score"""
    assert_equal(*answers(student, OVR, NearestMean(), "predict", X, y, X_new))


@check("ovr_predict", queries, cases=3)
def ovr_ties(student, X, y, X_new):
    """the highest score wins even if it is negative; a tie goes to the smallest label"""
    assert_equal(*answers(student, OVR, Erratic(), "predict", X, y, X_new))


ovr_contract = estimator_contract(
    "ovr_predict", OVR, classes, params={"estimator": NearestMean()}, classifier=True
)


@check("ovr_predict_proba", classes, scale=scales, cases=4)
def ovr_probabilities(student, X, y, X_new, scale):
    """divides the copies' own probabilities by their sum"""
    assert_close(*answers(student, OVR, Probabilistic(scale), "predict_proba", X, y, X_new))


@check("ovr_predict_proba", iris, cases=1)
def ovr_on_iris(student, X, y, X_new):
    """agrees with scikit-learn on the iris data"""
    assert_close(*answers(student, OVR, Probabilistic(), "predict_proba", X, y, X_new))


@check("ovo_fit", any_rows, scale=scales, cases=4)
def ovo_sub_problems(student, X, y, scale):
    """each pair gets its own copy of the learner, fitted to the rows of that pair"""
    model, labels = fitted(student.OneVsOneClassifier(NearestMean(scale)), X, y), np.unique(y)
    assert_equal(model.classes_, labels, "classes_")
    pairs = list(combinations([X[y == label] for label in labels], 2))
    for k, member in enumerate(copies(model, len(pairs))):
        assert_trained_on(member, *pairs[k], f"estimators_[{k}]")
        assert_close(member.scale, scale, "the copy's parameter `scale`")


@check("ovo_decision_function", classes, scale=scales, cases=4)
def ovo_scores(student, X, y, X_new, scale):
    """agrees with scikit-learn"""
    assert_close(*answers(student, OVO, NearestMean(scale), "decision_function", X, y, X_new))


@check("ovo_decision_function", queries, cases=2)
def ovo_zero_scores(student, X, y, X_new):
    """a score of exactly 0 is a vote for the first class of the pair"""
    assert_close(*answers(student, OVO, Erratic(), "decision_function", X, y, X_new))


@check("ovo_decision_function", iris, cases=1)
def ovo_on_iris(student, X, y, X_new):
    """agrees with scikit-learn on the iris data"""
    # Scores near 0 would leave a vote to rounding, and iris is measured to one decimal.
    X_new = X_new + np.sqrt([2, 3, 5, 7]) / 100
    assert_close(*answers(student, OVO, NearestMean(), "decision_function", X, y, X_new))


@check("ovo_predict", classes, cases=4)
def ovo_most_votes(student, X, y, X_new):
    """predicts the label with the most votes"""
    assert_equal(*answers(student, OVO, NearestMean(), "predict", X, y, X_new))


@check("ovo_predict", queries, cases=4)
def ovo_ties(student, X, y, X_new):
    """votes come first, then confidence, then the smallest label"""
    assert_equal(*answers(student, OVO, Erratic(), "predict", X, y, X_new))


ovo_contract = estimator_contract(
    "ovo_predict", OVO, classes, params={"estimator": NearestMean()}, classifier=True
)
