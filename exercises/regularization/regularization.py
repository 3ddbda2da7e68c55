# Run `mlkata check regularization` to see how far you are.
# Arrays arrive as NumPy arrays; leave them unchanged. Helpers of your own are welcome.
# From scratch: answers must not call sklearn, except for sklearn.base, sklearn.exceptions,
# sklearn.utils.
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
        raise NotImplementedError

    def predict(self, X):
        """The fitted plane's height at each row of X."""
        raise NotImplementedError


def soft_threshold(z, threshold):
    """Move each entry of z towards 0 by `threshold`, stopping at exactly 0.

    z is a single number or a one-dimensional array, and the result has its shape. z may hold
    integers. `threshold` is a number >= 0.

    >>> soft_threshold(np.array([-3, 1, 2, 5]), 1.5).tolist()
    [-1.5, 0.0, 0.5, 3.5]
    """
    raise NotImplementedError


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
        raise NotImplementedError

    def predict(self, X):
        """The fitted plane's height at each row of X."""
        raise NotImplementedError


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
        raise NotImplementedError

    def predict(self, X):
        """The fitted plane's height at each row of X."""
        raise NotImplementedError
