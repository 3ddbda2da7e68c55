import numpy as np
from hypothesis.strategies import sampled_from

from exercises.random_forest.checks import (
    CLASSIFIER,
    FORESTS,
    REGRESSOR,
    counts_of,
    extras,
    groups,
    grow,
    oob_answers,
    rows_of,
    table,
    targets,
)
from grader.checks import assert_close, check, class_labels, classification, dataset, seeds
from solutions._shared.ensembles import assert_mean_of_members, assert_out_of_bag, read_outputs

MEAN = "Every tree counts equally, and is given all the columns of X as they are."
OUT_OF_BAG = "For each row, average over exactly those trees whose sample lacks it."
# One class may have a single row, which a third of the samples then lack.
uneven = classification(rows=(32, 40), classes=(5, 8), min_per_class=1)
diabetes = dataset("diabetes", rows=40, new_rows=8)


def replay(student, name, X, y, X_new, seed, **params):
    forest = grow(student, name, X, y, seed, 4, **params)
    samples, classifier = rows_of(forest, X, 4), name.endswith("Classifier")
    outputs = student.support.tree_outputs(forest, ["predict", "predict_proba"][classifier], X_new)
    return forest, read_outputs(outputs, samples, y, len(X_new), classifier), samples


@check("regressor", targets, seed=seeds, cases=2, hint=MEAN)
def regressor_replay(student, X, y, X_new, seed):
    """predicts the mean of its trees' predictions"""
    forest, outputs, _ = replay(student, REGRESSOR, X, y, X_new, seed)
    assert_mean_of_members(forest, outputs, X_new)


@check("classifier", uneven, seed=seeds, cases=2, hint=MEAN)
def classifier_replay(student, X, y, X_new, seed):
    """gives the mean of its trees' probabilities"""
    forest, outputs, _ = replay(student, CLASSIFIER, X, y, X_new, seed)
    assert_mean_of_members(forest, outputs, X_new)


@check("tree_size", table(), name=sampled_from(FORESTS), seed=seeds, cases=2, hint=MEAN)
def shallow_replay(student, X, y, name, seed):
    """averages shallow trees, whose leaves are mixed"""
    forest, outputs, _ = replay(student, name, X, y, X, seed, max_depth=2)
    assert_mean_of_members(forest, outputs, X)


@check("oob_regressor", diabetes, seed=seeds, cases=2, hint=OUT_OF_BAG)
def oob_regressor_replay(student, X, y, seed):
    """oob_prediction_ averages the trees that never saw the row"""
    assert_out_of_bag(*replay(student, REGRESSOR, X, y, X, seed, oob_score=True))


@check("oob_classifier", uneven, seed=seeds, cases=4, hint=OUT_OF_BAG)
def oob_classifier_replay(student, X, y, seed):
    """oob_decision_function_ averages the trees that never saw the row"""
    assert_out_of_bag(*replay(student, CLASSIFIER, X, y, X, seed, oob_score=True))


@check(
    "oob_classifier",
    table(rows=120, features=3),
    names=class_labels(2),
    seed=seeds,
    cases=2,
    hint="Choose a label from the out-of-bag probabilities by the same rule as in predict.",
)
def oob_ties(student, X, y, names, seed):
    """in oob_score_, a tie goes to the smallest label"""
    # Full trees on distinct rows give only 0 and 1, so their ties are exact.
    y = names[(y > 5).astype(int)]
    forest = grow(student, CLASSIFIER, X, y, seed, 4, oob_score=True)
    scored = ~counts_of(forest, X, 4).all(axis=0)
    chosen = names[oob_answers(forest, CLASSIFIER, y).argmax(axis=1)]
    assert_close(forest.oob_score_, np.mean((chosen == y)[scored]), "oob_score_")


@check("extra_trees", groups(), name=extras, seed=seeds, cases=2, hint=MEAN)
def extra_trees_replay(student, X, y, name, seed):
    """extra-trees average their trees"""
    y, X_new = 2 * np.unique(y, return_inverse=True)[1], X[:12] + 0.5
    forest, outputs, _ = replay(student, name, X, y, X_new, seed)
    assert_mean_of_members(forest, outputs, X_new)


@check("extra_trees_options", table(), name=extras, seed=seeds, cases=2, hint=OUT_OF_BAG)
def extra_trees_oob_replay(student, X, y, name, seed):
    """extra-trees average the trees that never saw a row"""
    assert_out_of_bag(*replay(student, name, X, y, X, seed, bootstrap=True, oob_score=True))
