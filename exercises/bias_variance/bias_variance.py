# Run `mlkata check bias_variance` to see how far you are.
# Arrays arrive as NumPy arrays; leave them unchanged. Helpers of your own are welcome.
# From scratch: answers must not call sklearn, except for sklearn.base, sklearn.exceptions,
# sklearn.utils.
"""Bias and variance: split a learner's squared error by refitting it on many training sets.

`predictions` has shape (R, m): one row for each of R rounds, one column for each of m test
points. `truth` has shape (m,) and holds the noiseless targets at those points. R and m may be 1,
and arrays may hold integers.

The functions that take an `estimator` share these rules.

- `estimator` is an unfitted regressor with `fit(X, y)` and `predict(X)`. Each of the `n_rounds`
  rounds fits one fresh copy, `clone(estimator)`. The estimator passed in stays unfitted.
- Rounds draw their training sets independently of each other.
- `random_state` is an integer or None. The same integer gives the same result, another integer
  gives other draws, and None gives new draws at every call. Any use of any generator will do.
"""

import numpy as np
from sklearn.base import clone


def squared_bias(predictions, truth):
    """At each test point, (the mean prediction over the rounds - truth)^2. Returns shape (m,).

    >>> squared_bias(np.array([[1, 4], [3, 10]]), np.array([2, 5]))
    array([0., 4.])
    """
    raise NotImplementedError


def prediction_variance(predictions):
    """At each test point, the mean over the rounds of (prediction - mean prediction)^2.

    The mean divides by R. Returns shape (m,). The result must stay accurate when predictions
    near 1e8 differ by about 1.

    >>> prediction_variance(np.array([[1, 4], [3, 10]]))
    array([1., 9.])
    """
    raise NotImplementedError


def expected_error(predictions, truth, noise_std=0.0):
    """At each test point, the expected squared error against a new target, truth + noise.

    The noise has mean 0 and standard deviation `noise_std`, so the result is the mean over the
    rounds of (prediction - truth)^2, plus the variance of the noise. Returns shape (m,).

    >>> expected_error(np.array([[1, 4], [3, 10]]), np.array([2, 5]), noise_std=0.5)
    array([ 1.25, 13.25])
    """
    raise NotImplementedError


def simulated_predictions(
    estimator, X, truth, X_test, noise_std=1.0, n_rounds=100, random_state=None
):
    """Predictions at X_test from fits to X with new noisy targets, shape (n_rounds, len(X_test)).

    X has shape (n, p), and here `truth` has shape (n,): the noiseless targets of X. Each round
    fits all of X to truth + noise. The noise is normal with mean 0 and standard deviation
    `noise_std`, which may be 0, and is drawn independently for every row in every round.

    >>> from sklearn.dummy import DummyRegressor  # predicts the mean of its targets
    >>> X, truth = np.zeros((4, 1)), np.array([1, 2, 3, 4])
    >>> simulated_predictions(DummyRegressor(), X, truth, X[:3], noise_std=0.0, n_rounds=2)
    array([[2.5, 2.5, 2.5],
           [2.5, 2.5, 2.5]])
    """
    raise NotImplementedError


def bootstrap_predictions(estimator, X, y, X_test, n_rounds=100, random_state=None):
    """Predictions at X_test from fits to bootstrap samples, shape (n_rounds, len(X_test)).

    X has shape (n, p) and y shape (n,). Each round draws n rows, uniformly and with replacement,
    and fits those rows of X to their own targets. A row drawn twice is passed to `fit` twice.

    >>> from sklearn.dummy import DummyRegressor
    >>> X, y = np.zeros((2, 1)), np.array([0, 1])
    >>> predictions = bootstrap_predictions(DummyRegressor(), X, y, X[:1], random_state=0)
    >>> predictions.shape, np.unique(predictions).tolist()
    ((100, 1), [0.0, 0.5, 1.0])
    """
    raise NotImplementedError


def bootstrap_decomposition(estimator, X, y, X_test, y_test, n_rounds=100, random_state=None):
    """Three numbers: the error, the squared bias and the variance, each averaged over X_test.

    All three come from the one matrix that `bootstrap_predictions` gives for the same arguments.
    `y_test` stands in for the truth and no noise is added, so error = squared bias + variance.

    >>> from sklearn.dummy import DummyRegressor
    >>> X, y, y_test = np.zeros((2, 1)), np.array([5, 5]), np.array([4, 8])
    >>> [float(term) for term in bootstrap_decomposition(DummyRegressor(), X, y, X, y_test)]
    [5.0, 5.0, 0.0]
    """
    raise NotImplementedError
