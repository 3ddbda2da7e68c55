"""Plain loops, the standard library's generator, and the error as a sum of its three parts."""

import copy
import random


def mean(values):
    return sum(values) / len(values)


def columns(predictions):
    return list(zip(*predictions, strict=True))


def squared_bias(predictions, truth):
    result = []
    for column, target in zip(columns(predictions), truth, strict=True):
        result.append((mean(column) - target) ** 2)
    return result


def prediction_variance(predictions):
    result = []
    for column in columns(predictions):
        centre = mean(column)
        result.append(sum((value - centre) ** 2 for value in column) / len(column))
    return result


def expected_error(predictions, truth, noise_std=0.0):
    parts = zip(squared_bias(predictions, truth), prediction_variance(predictions), strict=True)
    return [bias + variance + noise_std * noise_std for bias, variance in parts]


def fit_and_predict(estimator, X, y, X_test):
    model = copy.deepcopy(estimator)
    model.fit(X, y)
    return list(model.predict(X_test))


def simulated_predictions(
    estimator, X, truth, X_test, noise_std=1.0, n_rounds=100, random_state=None
):
    noise = random.Random(random_state)
    predictions = []
    for _ in range(n_rounds):
        noisy = [target + noise.gauss(0, noise_std) for target in truth]
        predictions.append(fit_and_predict(estimator, X, noisy, X_test))
    return predictions


def bootstrap_predictions(estimator, X, y, X_test, n_rounds=100, random_state=None):
    dice = random.Random(random_state)
    predictions = []
    for _ in range(n_rounds):
        rows = sorted(dice.randrange(len(X)) for _ in X)
        drawn_X, drawn_y = [X[i] for i in rows], [y[i] for i in rows]
        predictions.append(fit_and_predict(estimator, drawn_X, drawn_y, X_test))
    return predictions


def bootstrap_decomposition(estimator, X, y, X_test, y_test, n_rounds=100, random_state=None):
    table = bootstrap_predictions(estimator, X, y, X_test, n_rounds, random_state)
    bias = mean(squared_bias(table, y_test))
    variance = mean(prediction_variance(table))
    return [bias + variance, bias, variance]
