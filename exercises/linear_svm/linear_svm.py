# Run `mlkata check linear_svm` to see how far you are.
# Arrays arrive as NumPy arrays; leave them unchanged. Helpers of your own are welcome.
# From scratch: answers must not call sklearn, except for sklearn.base, sklearn.exceptions,
# sklearn.utils.
"""The soft-margin linear support vector machine, which minimises over w and b

    J(w, b) = |w|^2 / 2 + C * sum_i max(0, 1 - y_i (x_i.w + b)).

In J and in the four functions, X has shape (n, p), y has shape (n,) and holds -1 or +1, w has
shape (p,), and b is a number. Arrays may hold integers.
"""

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin


def functional_margins(X, y, w, b):
    """y_i (x_i.w + b) for each row, shape (n,).

    >>> X, y = np.array([[2.0, 1.0], [1.0, 1.0]]), np.array([1, -1])
    >>> functional_margins(X, y, np.array([3.0, 4.0]), -5.0)
    array([ 5., -2.])
    """
    raise NotImplementedError


def geometric_margins(X, y, w, b):
    """Each row's Euclidean distance from the plane x.w + b = 0, shape (n,).

    It is negative for a row on the wrong side, as the functional margin is. w is not all zeros.

    >>> X, y = np.array([[2.0, 1.0], [1.0, 1.0]]), np.array([1, -1])
    >>> geometric_margins(X, y, np.array([3.0, 4.0]), -5.0)
    array([ 1. , -0.4])
    """
    raise NotImplementedError


def hinge_loss(y_true, pred_decision):
    """The mean of max(0, 1 - y_true * pred_decision), as one number.

    Both have shape (n,). y_true holds -1 or +1, and pred_decision holds scores such as x.w + b.

    >>> float(hinge_loss(np.array([1, 1, -1]), np.array([4.0, 0.5, 1.5])))
    1.0
    """
    raise NotImplementedError


def svm_subgradient(X, y, w, b, C):
    """A subgradient of J at (w, b), as a pair: the part for w, shape (p,), and the number for b.

    Where J is smooth, this is its gradient. A row whose functional margin is exactly 1 sits on the
    hinge's corner: count it as inside the margin, as outside, or as any fraction between, but in
    the same way for w and for b.

    >>> X, y = np.array([[0.5], [-3.0]]), np.array([1, -1])
    >>> for_w, for_b = svm_subgradient(X, y, np.array([1.0]), 0.0, C=4.0)
    >>> for_w.tolist(), float(for_b)
    ([-1.0], -4.0)
    """
    raise NotImplementedError


class LinearSVM(ClassifierMixin, BaseEstimator):
    """Two classes, told apart by the plane that minimises J.

    This is scikit-learn's `SVC(kernel="linear")`. Its `LinearSVC` minimises something else.

    >>> X, y = np.array([[10.0], [11.0], [15.0], [17.0]]), np.array(["no", "no", "yes", "yes"])
    >>> model = LinearSVM(C=1.0).fit(X, y)
    >>> model.coef_.round(1).tolist(), model.intercept_.round(1).tolist()
    ([[0.5]], [-6.5])
    >>> model.predict(np.array([[12.0], [14.0]])).tolist()
    ['no', 'yes']
    """

    def __init__(self, C=1.0):
        self.C = C

    def fit(self, X, y):
        """Bring J to within 2% of its minimum, by any method, and return `self`.

        y holds two distinct labels, any integers or strings. Sets `classes_`, the labels in sorted
        order; in J, the first counts as -1 and the second as +1. Sets `coef_`, which is w with
        shape (1, p), and `intercept_`, which is b with shape (1,). A second fit forgets the first.

        The checks use at most 30 rows, C from 0.05 to 1, and columns with a standard deviation of
        at most about 2. Columns may be constant, and their means may be far from 0, which slows
        descent badly. So subtract the column means before you solve, and afterwards correct b so
        that it suits X as given. Do not rescale the columns: that changes the minimum.

        Plain subgradient descent is then enough: start from zeros, and for t = 1, ..., 2000
        subtract the subgradient times 1 / t. A fit may take up to a second.
        """
        raise NotImplementedError

    def decision_function(self, X):
        """The score x.w + b of each row, shape (len(X),)."""
        raise NotImplementedError

    def predict(self, X):
        """`classes_[1]` where the score is positive, `classes_[0]` where it is negative.

        Shape (len(X),). A score of exactly 0 may go either way.
        """
        raise NotImplementedError
