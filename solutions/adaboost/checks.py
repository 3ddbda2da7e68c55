import numpy as np

from exercises.adaboost.checks import classes, rates, wine, with_contradiction
from grader.checks import array, assert_close, assert_recurrence, check, fitted, labels


@check(
    "fit",
    wine.map(with_contradiction),
    rate=rates,
    cases=1,
    hint="The default stumps take part in the same rounds as a learner that is passed in.",
)
def default_stumps_replayed(student, reference, X, y, rate):
    """on the wine data, the errors and alphas follow from your own stumps"""
    model = fitted(student.AdaBoostClassifier(n_estimators=12, learning_rate=rate), X, y)
    guesses = labels(student.support.learner_predictions(model, X), (12, len(X)), "the guesses")
    errors = array(model.estimator_errors_, (12,), "estimator_errors_")
    alphas = array(model.estimator_weights_, (12,), "estimator_weights_")
    weights = np.ones(len(X))
    for guess, error, alpha in zip(guesses, errors, alphas, strict=True):
        assert_close(error, reference.weighted_error(y, guess, weights), "an error")
        assert_close(alpha, reference.learner_weight(error, 3, rate), "an alpha")
        weights = reference.reweight(weights, guess != y, alpha)


@check(
    "fit",
    classes,
    rate=rates,
    cases=2,
    hint="Each round starts from the last round's weights, and from its learner's misses alone.",
)
def weights_replayed(student, reference, X, y, rate):
    """each learner is given the weights that the round before it left"""
    model = fitted(student.AdaBoostClassifier(student.support.Stump(), 6, rate), X, y)
    guesses = labels(student.support.learner_predictions(model, X), (6, len(X)), "the guesses")
    seen = array(student.support.learner_attribute(model, "sample_weight_"), (6, len(X)))
    alphas = array(model.estimator_weights_, (6,), "estimator_weights_")

    def step(t, weights):
        return reference.reweight(weights, guesses[t] != y, alphas[t])

    assert_recurrence(seen[1:], step, seen[0], "the sample weights")
