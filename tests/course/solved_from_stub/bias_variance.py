import numpy as np
from sklearn.base import clone


def squared_bias(predictions, truth):
    return np.array([(np.mean(col) - t) ** 2 for col, t in zip(predictions.T, truth, strict=False)])


def prediction_variance(predictions):
    centre = predictions.sum(axis=0) / len(predictions)
    return sum((row - centre) ** 2 for row in predictions) / len(predictions)


def expected_error(predictions, truth, noise_std=0.0):
    return squared_bias(predictions, truth) + prediction_variance(predictions) + noise_std**2


def simulated_predictions(
    estimator, X, truth, X_test, noise_std=1.0, n_rounds=100, random_state=None
):
    rng = np.random.RandomState(random_state)
    noise = noise_std * rng.randn(len(X), n_rounds)
    models = [clone(estimator) for _ in range(n_rounds)]
    for r, model in enumerate(models):
        model.fit(X, truth + noise[:, r])
    return np.vstack([model.predict(X_test) for model in models])


def bootstrap_predictions(estimator, X, y, X_test, n_rounds=100, random_state=None):
    rng = np.random.default_rng(random_state)
    n = len(X)
    out = np.zeros((n_rounds, len(X_test)))
    for r in range(n_rounds):
        rows = np.repeat(np.arange(n), rng.multinomial(n, np.ones(n) / n))
        model = clone(estimator)
        model.fit(X[rows], y[rows])
        out[r] = model.predict(X_test)
    return out


def bootstrap_decomposition(estimator, X, y, X_test, y_test, n_rounds=100, random_state=None):
    predictions = bootstrap_predictions(estimator, X, y, X_test, n_rounds, random_state)
    bias = squared_bias(predictions, y_test).mean()
    variance = prediction_variance(predictions).mean()
    return [bias + variance, bias, variance]
