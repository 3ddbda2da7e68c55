"""Regularisation: least squares with a penalty on the size of the weights.

All three estimators share these rules.

- X has shape (n, p) and y shape (n,). Arrays may hold integers. A column may be constant or a
  multiple of another, and there may be more columns than rows.
- The residuals are r_i = y_i - x_i.w - b. The intercept b is never penalised, and alpha > 0.
- The penalty is on the weights of the columns as they are given: do not rescale them.
- `fit` sets `coef_`, the weights w of shape (p,), and `intercept_`, the single number b.
- `fit` returns `self`, and a second `fit` forgets the first.
- `predict` returns X @ coef_ + intercept_, shape (len(X),).

`Lasso` and `ElasticNet` need an iterative solver. Any will do that ends with the objective within
0.0001% (a fraction 1e-6) of its minimum. Coordinate descent does, and so does proximal gradient
descent with step 1 / c, where c is the largest curvature of the objective's smooth part. In the
checks, with X and y centred, it is enough for either to stop once no weight moves by more than
1e-7 in a whole pass. That usually takes under 200 passes, and always under 10 000.
"""

import numpy as np
from sklearn.base import BaseEstimator, RegressorMixin


class Ridge(RegressorMixin, BaseEstimator):
    """Minimise sum_i r_i^2 + alpha * sum_j w_j^2, exactly up to rounding.

    The first term is a sum, not a mean. All of `np.linalg` is yours to use.

    >>> model = Ridge(alpha=2).fit(np.array([[0], [1], [2]]), np.array([1, 5, 9]))
    >>> model.coef_.round(2).tolist(), round(float(model.intercept_), 2)
    ([2.0], 3.0)
    """

    def __init__(self, alpha=1.0):
        self.alpha = alpha

    def fit(self, X, y):
        """Set `coef_` and `intercept_`."""
        ### BEGIN SOLUTION
        centred = X - X.mean(axis=0)
        gram = centred.T @ centred + self.alpha * np.eye(X.shape[1])
        self.coef_ = np.linalg.solve(gram, centred.T @ y)
        self.intercept_ = np.mean(y - X @ self.coef_)
        return self
        ### END SOLUTION

    def predict(self, X):
        """The fitted plane's height at each row of X."""
        ### BEGIN SOLUTION
        return X @ self.coef_ + self.intercept_
        ### END SOLUTION


def soft_threshold(z, threshold):
    """Move each entry of z towards 0 by `threshold`, stopping at exactly 0.

    z is a single number or a one-dimensional array, and the result has its shape. z may hold
    integers. `threshold` is a number >= 0.

    >>> soft_threshold(np.array([-3, 1, 2, 5]), 1.5).tolist()
    [-1.5, 0.0, 0.5, 3.5]
    """
    ### BEGIN SOLUTION
    return np.sign(z) * np.maximum(np.abs(z) - threshold, 0)
    ### END SOLUTION


### BEGIN SOLUTION
def _coordinate_descent(X, y, l1, l2):
    """The w and b that minimise |r|^2 / (2 n) + l1 |w|_1 + l2 |w|^2 / 2."""
    centred = X - X.mean(axis=0)
    gram, covariances = centred.T @ centred / len(X), centred.T @ y / len(X)
    w = np.zeros(X.shape[1])
    for _ in range(10_000):
        before = w.copy()
        for j in np.flatnonzero(gram.diagonal()):  # a constant column keeps weight 0
            pull = covariances[j] - gram[j] @ w + gram[j, j] * w[j]
            w[j] = soft_threshold(pull, l1) / (gram[j, j] + l2)
        if np.abs(w - before).max() < 1e-7:
            break
    return w, np.mean(y - X @ w)


### END SOLUTION
class Lasso(RegressorMixin, BaseEstimator):
    """Minimise (1 / (2 n)) sum_i r_i^2 + alpha * sum_j |w_j|.

    A weight that is 0 at the minimum must come out as exactly 0, not merely small. The checks
    excuse borderline weights, whose columns only just fail to enter the model.

    >>> X, y = np.array([[0, 1], [2, 1], [0, 0], [2, 0]]), np.array([2, 8, 1, 7])
    >>> model = Lasso(alpha=0.5).fit(X, y)
    >>> model.coef_.round(2).tolist(), round(float(model.intercept_), 2)
    ([2.5, 0.0], 2.0)
    """

    def __init__(self, alpha=1.0):
        self.alpha = alpha

    def fit(self, X, y):
        """Set `coef_` and `intercept_`."""
        ### BEGIN SOLUTION
        self.coef_, self.intercept_ = _coordinate_descent(X, y, self.alpha, 0)
        return self
        ### END SOLUTION

    def predict(self, X):
        """The fitted plane's height at each row of X."""
        ### BEGIN SOLUTION
        return X @ self.coef_ + self.intercept_
        ### END SOLUTION


class ElasticNet(RegressorMixin, BaseEstimator):
    """Mix the two penalties. With `l1_ratio` from 0 to 1, both included, minimise

        (1 / (2 n)) sum_i r_i^2 + alpha * l1_ratio * sum_j |w_j|
                                + (alpha * (1 - l1_ratio) / 2) * sum_j w_j^2.

    >>> X, y = np.array([[0, 1], [2, 1], [0, 0], [2, 0]]), np.array([2, 8, 1, 7])
    >>> ElasticNet(alpha=2).fit(X, y).coef_.round(2).tolist()
    [1.0, 0.0]
    """

    def __init__(self, alpha=1.0, l1_ratio=0.5):
        self.alpha = alpha
        self.l1_ratio = l1_ratio

    def fit(self, X, y):
        """Set `coef_` and `intercept_`."""
        ### BEGIN SOLUTION
        l1, l2 = self.alpha * self.l1_ratio, self.alpha * (1 - self.l1_ratio)
        self.coef_, self.intercept_ = _coordinate_descent(X, y, l1, l2)
        return self
        ### END SOLUTION

    def predict(self, X):
        """The fitted plane's height at each row of X."""
        ### BEGIN SOLUTION
        return X @ self.coef_ + self.intercept_
        ### END SOLUTION
