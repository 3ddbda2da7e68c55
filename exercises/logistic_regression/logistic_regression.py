# Run `mlkata check logistic_regression` to see how far you are.
# Arrays arrive as NumPy arrays; leave them unchanged. Helpers of your own are welcome.
# From scratch: answers must not call sklearn or scipy.special.expit or scipy.special.log_expit or
# scipy.special.softmax or scipy.special.log_softmax, except for sklearn.base, sklearn.exceptions,
# sklearn.utils.
"""Logistic regression: turn linear scores into class probabilities, and fit them by likelihood.

X has shape (n, p). Arrays may hold integers. All logarithms are natural.
"""

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin


def sigmoid(z):
    """1 / (1 + exp(-z)) for each entry of z, an array of shape (n,). Returns shape (n,).

    Entries may be as large as 1e6, of either sign, and nothing may overflow on the way: the checks
    turn NumPy's overflow warning into an error. Underflow to 0 is fine.

    >>> sigmoid(np.array([-1000, 0, 2, 1000])).round(2).tolist()
    [0.0, 0.5, 0.88, 1.0]
    """
    raise NotImplementedError


def softmax(Z):
    """exp(Z[i, k]) / sum_l exp(Z[i, l]), for Z of shape (n, K). Returns shape (n, K).

    The result must be right for entries as large as 1e6, of either sign.

    >>> softmax(np.array([[0, 0, 1], [1000, 1000, -1000]])).round(2).tolist()
    [[0.21, 0.21, 0.58], [0.5, 0.5, 0.0]]
    """
    raise NotImplementedError


def logistic_loss(X, y, w, b, C=1.0):
    """The two-class objective, C * sum_i -log(q_i) + (1 / 2) sum_j w_j^2, as a single number.

    y has shape (n,) and holds 0 and 1; w has shape (p,), and b is a number. q_i is the probability
    of row i's own label: sigmoid(x_i.w + b) if y_i is 1, and one minus that if y_i is 0.

    Do not clip the probabilities. A row whose score is wrong by 1000 has -log(q_i) = 1000, though
    q_i itself is too small for a float.

    >>> X, y = np.array([[0], [500]]), np.array([1, 0])
    >>> round(float(logistic_loss(X, y, np.array([2.0]), 0.0)), 2)
    1002.69
    """
    raise NotImplementedError


def logistic_gradient(X, y, w, b, C=1.0):
    """The gradient of `logistic_loss` as a pair: in w, shape (p,), and in b, a single number.

    It too must be right for scores as large as 1e6.

    >>> in_w, in_b = logistic_gradient(np.array([[0], [500]]), np.array([1, 0]), np.array([2.0]), 0)
    >>> in_w.round(2).tolist(), round(float(in_b), 2)
    ([502.0], 0.5)
    """
    raise NotImplementedError


class LogisticRegression(ClassifierMixin, BaseEstimator):
    """Minimise C * sum_i -log(q_i) + (1 / 2) * (the sum of all squared weights).

    q_i is the probability of row i's own label. The first term is a sum, not a mean, and C > 0.
    Intercepts are not penalised. The penalty is on the weights of the columns as they are given:
    do not rescale them. The scores are X @ coef_.T + intercept_.

    - With two classes there is one score per row, and its sigmoid is the probability of
      `classes_[1]`. `coef_` has shape (1, p) and `intercept_` shape (1,).
    - With K > 2 classes there is one score per class, and the probabilities are their softmax.
      `coef_` has shape (K, p) and `intercept_` shape (K,). Adding one number to all K intercepts
      changes no probability, so any such shift is accepted. It also makes the Hessian singular:
      for a Newton step, `np.linalg.lstsq` works where `np.linalg.solve` fails.

    Any solver will do that ends within 0.0001% (a fraction 1e-6) of the minimum. Newton's method
    does, and so does gradient descent with step 1 / (1 + C * m / 2), where m is the largest
    eigenvalue of A^T A, and A is X with a column of ones. In the checks it is enough to stop once
    no entry of the gradient exceeds 1e-4 in size. From zero, Newton's method gets there in under
    20 full steps, and gradient descent usually in under 1000, always in under 20 000.

    >>> X, y = np.array([[0], [1], [2], [3]]), np.array(["no", "no", "yes", "yes"])
    >>> model = LogisticRegression().fit(X, y)
    >>> model.coef_.round(2).tolist(), model.intercept_.round(2).tolist()
    ([[0.96]], [-1.44])
    >>> model.predict(np.array([[1], [5]])).tolist()
    ['no', 'yes']
    >>> model.predict_proba(np.array([[1]])).round(2).tolist()
    [[0.62, 0.38]]
    """

    def __init__(self, C=1.0):
        self.C = C

    def fit(self, X, y):
        """Set `coef_`, `intercept_`, and `classes_`, the distinct labels in sorted order.

        y has shape (n,), and its labels may be any integers or strings. A column of X may be
        constant. Returns `self`, and a second `fit` forgets the first.
        """
        raise NotImplementedError

    def decision_function(self, X):
        """The scores: shape (len(X),) for two classes, and (len(X), K) for more."""
        raise NotImplementedError

    def predict(self, X):
        """The most probable label, shape (len(X),). A tie may go to any of the tied labels."""
        raise NotImplementedError

    def predict_proba(self, X):
        """A column for each of `classes_`, even when there are two: shape (len(X), K).

        The result must be right for rows far from the training data too.
        """
        raise NotImplementedError
