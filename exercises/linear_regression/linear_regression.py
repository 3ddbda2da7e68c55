# Run `mlkata check linear_regression` to see how far you are.
# Arrays arrive as NumPy arrays; leave them unchanged. Helpers of your own are welcome.
# From scratch: answers must not call sklearn or scipy.optimize.curve_fit, except for
# sklearn.base, sklearn.exceptions, sklearn.utils.
"""Linear regression: least squares in closed form and by descent, its covariance, a robust fit.

X has shape (n, p) and y shape (n,). Arrays may hold integers. All of `np.linalg` is yours to use.

Both estimators share these rules.

- `fit` sets the weights `coef_`, shape (p,), and `intercept_`, a single number.
- `fit` returns `self`, and a second `fit` forgets the first.
- `predict` returns X @ coef_ + intercept_, shape (len(X),).

The three functions have no separate intercept, and take X as it is. A caller who wants an
intercept passes a column of ones.
"""

import numpy as np
from sklearn.base import BaseEstimator, RegressorMixin


class LinearRegression(RegressorMixin, BaseEstimator):
    """Ordinary least squares: the w and b that minimise sum_i (y_i - x_i.w - b)^2.

    The fit must be exact up to rounding, even when columns differ in scale by a factor of 10 000.

    X may be rank-deficient: a column may be constant or a combination of others, and there may be
    more columns than rows. Many w and b then reach the minimum, and any of them will do.

    >>> model = LinearRegression().fit(np.array([[0], [1], [2]]), np.array([1, 5, 6]))
    >>> model.coef_.round(2).tolist(), round(float(model.intercept_), 2)
    ([2.5], 1.5)
    >>> model.predict(np.array([[4]])).round(2).tolist()
    [11.5]
    """

    def fit(self, X, y):
        """Set `coef_` and `intercept_`."""
        raise NotImplementedError

    def predict(self, X):
        """The fitted plane's height at each row of X."""
        raise NotImplementedError


def mse_gradient(X, y, w):
    """The gradient in w of the mean squared error, MSE(w) = (1 / n) sum_i (x_i.w - y_i)^2.

    w and the result have shape (p,).

    >>> mse_gradient(np.array([[1, 0], [1, 1], [1, 2], [1, 3]]), np.arange(4), np.zeros(2))
    array([-3., -7.])
    """
    raise NotImplementedError


def gradient_descent(X, y, learning_rate=0.01, n_steps=1000):
    """Start at w = 0, and `n_steps` times subtract `learning_rate` times the MSE's gradient.

    Returns (w, losses). w has shape (p,). losses has shape (n_steps + 1,): the MSE at the start,
    and then after each step. Take every step, even if the loss has settled or is growing.
    `n_steps` may be 0.

    >>> w, losses = gradient_descent(np.array([[1], [1]]), np.array([3, 5]), 0.25, n_steps=2)
    >>> w.tolist(), losses.tolist()
    ([3.0], [17.0, 5.0, 2.0])
    """
    raise NotImplementedError


def ols_covariance(X, y, noise_variance=None):
    """The covariance of the least-squares weights, noise_variance * inverse(X^T X), shape (p, p).

    If `noise_variance` is None, estimate it without bias: fit y = X w by least squares, and divide
    the sum of the squared residuals by n - p. X has full column rank, and n > p.

    >>> X, y = np.array([[1, 0], [1, 1], [1, 2]]), np.array([1, 5, 6])
    >>> ols_covariance(X, y, noise_variance=6).round(2).tolist()
    [[5.0, -3.0], [-3.0, 3.0]]
    >>> ols_covariance(X, y).round(2).tolist()
    [[1.25, -0.75], [-0.75, 0.75]]
    """
    raise NotImplementedError


class HuberRegressor(RegressorMixin, BaseEstimator):
    """Robust regression, which also fits the scale s > 0 of the residuals r_i = y_i - x_i.w - b.

    It minimises over w, b and s

        sum_i (s + s * H(r_i / s)) + alpha * sum_j w_j^2,

    where H(z) = z^2 if |z| <= epsilon, and 2 * epsilon * |z| - epsilon^2 otherwise. The intercept
    is not penalised. You may assume epsilon > 1, alpha > 0, and noisy data whose best s is not 0.
    A column may be constant.

    Any solver will do that ends within 0.0001% (a fraction 1e-6) of the minimum. One that does
    starts from least squares, with s the root mean square of its residuals, and repeats:

    1. Replace s^2 by the mean of min(r_i^2, (epsilon * s)^2).
    2. Give row i the weight v_i = 1 / max(s, |r_i| / epsilon).
    3. Choose w and b to minimise sum_i v_i r_i^2 + alpha * sum_j w_j^2.

    In the checks, 500 rounds are enough.

    >>> X, y = np.arange(8.0)[:, None], np.array([0.2, 0.9, 2.3, 2.8, 4.1, 4.7, 6.2, 30.0])
    >>> model = HuberRegressor().fit(X, y)
    >>> model.coef_.round(1).tolist(), round(float(model.scale_), 1)
    ([1.0], 0.2)
    """

    def __init__(self, epsilon=1.35, alpha=0.0001):
        self.epsilon = epsilon
        self.alpha = alpha

    def fit(self, X, y):
        """Set `coef_`, `intercept_`, and `scale_`, the number s."""
        raise NotImplementedError

    def predict(self, X):
        """The fitted plane's height at each row of X."""
        raise NotImplementedError
