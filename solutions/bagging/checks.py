import numpy as np
from hypothesis.strategies import booleans

from exercises.bagging.checks import (
    CLASSIFIER,
    REGRESSOR,
    SPIES,
    bag,
    both,
    rare_classes,
    rows_of,
    table,
    targets,
)
from exercises.bagging.support import EvenClassifier
from grader.checks import assert_close, check, class_labels, classification, seeds
from solutions._shared.ensembles import assert_mean_of_members, assert_out_of_bag, read_outputs

MEAN = "Every member counts equally, and each row of X gets its own answer."
OUT_OF_BAG = "For each row, average over exactly those members whose sample lacks it."
# One class may have a single row, which a third of the samples then lack.
uneven = classification(rows=(32, 40), classes=(4, 6), min_per_class=1)


def replay(student, name, X, y, X_new, seed, **params):
    model = bag(student, name, X, y, seed, 5, SPIES[name](wobble=1.0), **params)
    samples = rows_of(model, X, 5, params.get("max_samples"))
    method = "predict" if name == REGRESSOR else "predict_proba"
    outputs = student.support.member_outputs(model, method, X_new)
    return model, read_outputs(outputs, samples, y, len(X_new), name == CLASSIFIER), samples


@check("regressor", targets, seed=seeds, cases=3, hint=MEAN)
def regressor_replay(student, X, y, X_new, seed):
    """predicts the mean of its members' predictions"""
    model, outputs, _ = replay(student, REGRESSOR, X, y, X_new, seed)
    assert_mean_of_members(model, outputs, X_new)


@check("classifier", rare_classes(), seed=seeds, cases=2, hint=MEAN)
def classifier_replay(student, X, y, X_new, seed):
    """gives the mean of its members' probabilities"""
    model, outputs, _ = replay(student, CLASSIFIER, X, y, X_new, seed)
    assert_mean_of_members(model, outputs, X_new)


@check("max_samples", table(), name=both, seed=seeds, cases=2, hint=MEAN)
def single_row_replay(student, X, y, X_new, name, seed):
    """averages members that have seen one row each"""
    model, outputs, _ = replay(student, name, X, y, X_new, seed, max_samples=1)
    assert_mean_of_members(model, outputs, X_new)


@check("max_features", table(), name=both, replace=booleans(), seed=seeds, cases=2, hint=MEAN)
def subspace_replay(student, X, y, X_new, name, replace, seed):
    """averages members that have different columns"""
    params = {"max_features": 3, "bootstrap_features": replace}
    model, outputs, _ = replay(student, name, X, y, X_new, seed, **params)
    assert_mean_of_members(model, outputs, X_new)


@check("oob_regressor", targets, seed=seeds, cases=3, hint=OUT_OF_BAG)
def oob_regressor_replay(student, X, y, seed):
    """oob_prediction_ averages the members that never saw the row"""
    assert_out_of_bag(*replay(student, REGRESSOR, X, y, X, seed, oob_score=True))


@check("oob_classifier", uneven, seed=seeds, cases=4, hint=OUT_OF_BAG)
def oob_classifier_replay(student, X, y, seed):
    """oob_decision_function_ averages the members that never saw the row"""
    assert_out_of_bag(*replay(student, CLASSIFIER, X, y, X, seed, oob_score=True))


@check(
    "oob_classifier",
    names=class_labels(2),
    seed=seeds,
    cases=1,
    hint="Choose a label from the out-of-bag probabilities by the same rule as in predict.",
)
def oob_ties(student, names, seed):
    """in oob_score_, a tie goes to the smallest label"""
    X, y = np.arange(75.0)[:, None], np.tile(names[[1, 1, 0]], 25)
    model = bag(student, CLASSIFIER, X, y, seed, 2, EvenClassifier(), oob_score=True)
    scored = np.delete(y, np.intersect1d(*rows_of(model, X, 2)))
    assert_close(model.oob_score_, np.mean(scored == names[0]), "oob_score_")


@check("oob_patches", table(), name=both, seed=seeds, cases=2, hint=OUT_OF_BAG)
def oob_patches_replay(student, X, y, name, seed):
    """out-of-bag predictions are right for random patches"""
    params = {"max_samples": 20, "max_features": 2, "oob_score": True}
    assert_out_of_bag(*replay(student, name, X, y, X, seed, **params))
