import numpy as np
from hypothesis.strategies import composite, integers, sampled_from
from scipy.special import ndtr

from exercises.bias_variance import support
from grader.checks import (
    array,
    assert_at_least,
    assert_at_most,
    assert_binomial,
    assert_close,
    assert_equal,
    assert_mean,
    assert_uniform,
    check,
    dataset,
    generators,
    matrix,
    seeds,
)

WHOLE, WHOLE_TRUTH = np.array([[1, 4, -2], [2, 9, -2]]), np.array([3, 5, -2])


@composite
def planted(draw):
    """Predictions built to miss the truth by `offset`, with standard deviation `spread`."""
    m, rng = draw(integers(1, 5)), draw(generators)
    # Unequal steps keep the median away from the mean.
    steps = np.array(draw(sampled_from([[-1, 1], [-1, -1, 2], [-3, -1, -1, 0, 5]])))
    scatter = rng.permuted(np.tile(steps / steps.std(), (m, 1)), axis=1).T
    truth, offset, spread = rng.normal(0, 5, m), rng.normal(0, 2, m), rng.uniform(0.2, 3, m)
    predictions = truth + offset + spread * scatter
    return {"predictions": predictions, "truth": truth, "offset": offset, "spread": spread}


def numbered(n):
    """Rows that the regressors of support.py can tell apart."""
    return np.column_stack([np.arange(n), np.ones(n)])


def differ(one, other):
    return np.abs(one - other).max() > 1e-9


def assert_fresh_copies(student, function):
    X, estimator = numbered(5), student.support.FitCount(scale=10)
    predictions = getattr(student, function)(estimator, X, X[:, 0], X[:2], n_rounds=3)
    fits = student.support.times_fitted(estimator)
    assert_equal(fits, 0, "the number of fits of the estimator passed in")
    assert_close(predictions, np.full((3, 2), 10), "the result (10 per fit of the same copy)")


def assert_normal_noise(student, seed, **options):
    X, truth = numbered(100), np.arange(100) % 7
    seen = student.simulated_predictions(support.Echo(), X, truth, X, random_state=seed, **options)
    noise = (array(seen, (100, 100)) - truth) / options.get("noise_std", 1)
    assert_at_least(len(np.unique(noise[:, 0])), 90, "the number of noise values in 100 rounds")
    assert_at_least(len(np.unique(noise[0].round(9))), 90, "the number of noise values in 100 rows")
    assert_uniform(ndtr(noise).ravel(), 0, 1, "the normal percentiles of noise / noise_std")


def assert_follows_random_state(function, seed):
    X = numbered(30)

    def run(**seeding):
        result = function(support.LeastSquares(), X, np.sin(X[:, 0]), X[:2], n_rounds=3, **seeding)
        return array(result, (3, 2))

    first = run(random_state=seed)
    assert_close(run(random_state=seed), first, "the result of a second call")
    assert differ(run(random_state=seed + 1), first), "Another random_state gave the same fits."
    assert differ(run(), run()), "Two calls without a random_state gave the same fits."


@check("squared_bias", planted(), cases=6)
def bias_of_planted_offset(student, predictions, truth, offset):
    """recovers how far the predictions are off centre, whatever their spread"""
    assert_close(student.squared_bias(predictions, truth), offset**2)


@check("squared_bias")
def bias_by_hand(student):
    """handles integers, and a single round"""
    assert_close(student.squared_bias(WHOLE, WHOLE_TRUTH), [2.25, 2.25, 0])
    assert_close(student.squared_bias(WHOLE[:1], WHOLE_TRUTH), [4, 1, 0])


@check("prediction_variance", planted(), cases=6)
def variance_of_planted_spread(student, predictions, spread):
    """recovers the spread of the predictions, wherever they are centred"""
    assert_close(student.prediction_variance(predictions), spread**2)


@check("prediction_variance")
def variance_by_hand(student):
    """handles integers, a single round, and predictions near 1e8"""
    assert_close(student.prediction_variance(WHOLE), [0.25, 6.25, 0])
    assert_close(student.prediction_variance(WHOLE[:1]), [0, 0, 0])
    assert_close(student.prediction_variance(WHOLE + 1e8), [0.25, 6.25, 0])


@check("expected_error", planted(), cases=4)
def error_without_noise(student, predictions, truth, offset, spread):
    """without noise, the error is squared bias + variance"""
    assert_close(student.expected_error(predictions, truth), offset**2 + spread**2)


@check("expected_error", planted(), cases=3)
def error_with_noise(student, predictions, truth, offset, spread):
    """noise of standard deviation 3 adds 9"""
    error = student.expected_error(predictions, truth, noise_std=3.0)
    assert_close(error, offset**2 + spread**2 + 9)


@check("expected_error")
def error_by_hand(student):
    """handles integers, and a single round"""
    assert_close(student.expected_error(WHOLE, WHOLE_TRUTH), [2.5, 8.5, 0])
    assert_close(student.expected_error(WHOLE[:1], WHOLE_TRUTH, 0.5), [4.25, 1.25, 0.25])


@check("simulated_predictions", matrix(rows=(8, 12), features=(1, 3), regimes=["plain"]), cases=2)
def simulation_without_noise(student, X, X_new):
    """without noise, every round fits the truth and predicts at X_test"""
    result = student.simulated_predictions(support.LeastSquares(), X, X[:, 0] + 3, X_new, 0.0, 2)
    assert_close(result, [X_new[:, 0] + 3] * 2)


@check("simulated_predictions")
def simulation_copies(student):
    """every round fits a fresh copy of the estimator"""
    assert_fresh_copies(student, "simulated_predictions")


@check("simulated_predictions", seed=seeds, cases=1)
def simulation_noise(student, seed):
    """every row in every round gets its own normal noise"""
    assert_normal_noise(student, seed)


@check("simulated_predictions", seed=seeds, cases=1)
def simulation_noise_size(student, seed):
    """the noise has the standard deviation asked for"""
    assert_normal_noise(student, seed, noise_std=0.2)


@check("simulated_predictions", seed=seeds, cases=1, examples=[{"seed": 0}])
def simulation_seeds(student, seed):
    """random_state decides the draws"""
    assert_follows_random_state(student.simulated_predictions, seed)


@check("bootstrap_predictions", matrix(rows=(30, 40), features=(1, 2), regimes=["plain"]), cases=2)
def bootstrap_keeps_pairs(student, X, X_new):
    """rows keep their own targets, so every round recovers an exact line"""
    result = student.bootstrap_predictions(support.LeastSquares(), X, X[:, 0] + 3, X_new, 2)
    misses = array(result, (2, len(X_new))) - (X_new[:, 0] + 3)
    assert_at_most(np.abs(misses).max(), 1e-6, "the largest distance from the line")


@check("bootstrap_predictions")
def bootstrap_copies(student):
    """every round fits a fresh copy of the estimator"""
    assert_fresh_copies(student, "bootstrap_predictions")


@check("bootstrap_predictions", n=integers(8, 10), seed=seeds, cases=1)
def bootstrap_draws(student, n, seed):
    """every round draws n rows anew, uniformly and with replacement"""
    X, X_test = numbered(n), numbered(n + 2)
    seen = student.bootstrap_predictions(support.RowCount(), X, X[:, 0], X_test, random_state=seed)
    counts = array(seen, (100, n + 2))[:, :n]
    assert_equal(counts.sum(axis=1), np.full(100, n), "the number of rows in each round")
    assert counts.max() > 1, "No round drew any row twice."
    assert_at_least(len(np.unique(counts, axis=0)), 50, "the number of different samples in 100")
    left_out = (counts == 0).mean()
    assert_mean(left_out, (1 - 1 / n) ** n, 100 * n, 1 / (100 * n), "the share of rows left out")
    assert_binomial(counts.sum(axis=0), 100 * n, 1 / n, "the number of draws of a row")


@check("bootstrap_predictions", seed=seeds, cases=1, examples=[{"seed": 0}])
def bootstrap_seeds(student, seed):
    """random_state decides the draws"""
    assert_follows_random_state(student.bootstrap_predictions, seed)


@check("bootstrap_decomposition", planted(), cases=5)
def decomposition_of_planted(student, predictions, truth, offset, spread):
    """averages the error, the squared bias and the variance over the test rows"""
    X, X_test, estimator = numbered(7), numbered(len(truth)), student.support.scripted(predictions)
    terms = student.bootstrap_decomposition(estimator, X, X[:, 0], X_test, truth, len(predictions))
    assert_close(terms, np.mean([offset**2 + spread**2, offset**2, spread**2], axis=1))


@check("bootstrap_decomposition", dataset("diabetes", rows=50, new_rows=8), seed=seeds, cases=1)
def decomposition_on_diabetes(student, X, y, X_new, y_new, seed):
    """on the diabetes data, the terms add up and are those of your bootstrap_predictions"""
    arguments = support.LeastSquares(), X[:, :3], y, X_new[:, :3]
    error, bias, variance = array(student.bootstrap_decomposition(*arguments, y_new, 5), (3,))
    assert_close(bias + variance, error, "the sum of squared bias and variance")
    terms = array(student.bootstrap_decomposition(*arguments, y_new, random_state=seed), (3,))
    predictions = array(student.bootstrap_predictions(*arguments, 100, seed), (100, len(X_new)))
    variances = array(student.prediction_variance(predictions), y_new.shape)
    assert_close(terms[2], variances.mean(), "the variance")
