# Run `mlkata check kernel_svm` to see how far you are.
# Arrays arrive as NumPy arrays; leave them unchanged. Helpers of your own are welcome.
# From scratch: answers must not call sklearn, except for sklearn.base, sklearn.exceptions,
# sklearn.utils.
"""Kernels, and the support vector machine that sees its rows only through one.

Each kernel function takes X of shape (n, p) and Y of shape (m, p), and returns the matrix of
k(X[i], Y[j]), shape (n, m). `Y=None` means X, and `gamma=None` means 1 / p. Arrays may hold
integers.
"""

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin


def linear_kernel(X, Y=None):
    """k(x, z) = x.z

    >>> linear_kernel(np.array([[1.0, 2.0], [3.0, 0.0]]))
    array([[5., 3.],
           [3., 9.]])
    """
    raise NotImplementedError


def polynomial_kernel(X, Y=None, degree=3, gamma=None, coef0=1):
    """k(x, z) = (gamma x.z + coef0)^degree, where degree is a positive integer.

    >>> polynomial_kernel(np.array([[1.0, 2.0]]), np.array([[2.0, 1.0], [0.0, 0.0]]))
    array([[27.,  1.]])
    """
    raise NotImplementedError


def rbf_kernel(X, Y=None, gamma=None):
    """k(x, z) = exp(-gamma |x - z|^2), where |.| is the Euclidean length.

    >>> rbf_kernel(np.array([[0.0, 0.0]]), np.array([[0.0, 0.0], [1.0, 1.0]])).round(3)
    array([[1.   , 0.368]])
    """
    raise NotImplementedError


def is_valid_gram(K, tol=1e-8):
    """True if the square matrix K is symmetric and positive semidefinite, otherwise False.

    Allow for rounding, in proportion to K. With slack = tol * (the largest |K[i, j]|), K is valid
    when no K[i, j] differs from K[j, i] by more than slack, and no eigenvalue is below -slack.

    >>> bool(is_valid_gram(np.array([[1, -1], [-1, 1]])))
    True
    >>> bool(is_valid_gram(np.array([[1, 2], [2, 1]])))
    False
    """
    raise NotImplementedError


class SVC(ClassifierMixin, BaseEstimator):
    """Two classes, told apart by the score f(x) = sum_i alpha_i y_i k(x_i, x) + b.

    `kernel` is "linear", "poly" or "rbf", with `degree`, `gamma` and `coef0` as in the functions
    above. `gamma` is a number, or "auto" for 1 / p, or "scale" for 1 / (p * X.var()): the variance
    of all the entries of the training X together, which is never 0.

    >>> X, y = np.array([[-2.0], [0.0], [2.0]]), np.array(["out", "in", "out"])
    >>> model = SVC(kernel="poly", degree=2, gamma=0.5).fit(X, y)
    >>> model.decision_function(np.array([[0.0], [4.0]])).round(1).tolist()
    [-1.0, 7.0]
    >>> model.predict(np.array([[-3.0], [1.0]])).tolist()
    ['out', 'in']
    """

    def __init__(self, C=1.0, kernel="rbf", degree=3, gamma="scale", coef0=0.0):
        self.C = C
        self.kernel = kernel
        self.degree = degree
        self.gamma = gamma
        self.coef0 = coef0

    def fit(self, X, y):
        """Find alpha and b, by any method, and return `self`. A second fit forgets the first.

        y holds two distinct labels, any integers or strings. Below, y_i is -1 for the smaller
        label and +1 for the larger, and S = sum_ij alpha_i alpha_j y_i y_j k(x_i, x_j).

        - alpha must satisfy 0 <= alpha_i <= C and sum_i alpha_i y_i = 0, each to within 0.001, and
          bring the dual D = sum_i alpha_i - S / 2 to within 1% of its maximum.
        - b must bring the primal P = S / 2 + C sum_i max(0, 1 - y_i f(x_i)) to within 5% of the
          least that any b gives with your alpha. It can happen that every alpha_i is 0 or C.

        P - D <= 0.01 D guarantees both percentages, so it makes a safe test for stopping.

        Sets these attributes:

        - `classes_`: the two labels in sorted order.
        - `support_`: the numbers of the s rows with alpha_i > 0, in any order. Listing other rows
          too does no harm; a row left out counts as having alpha_i = 0.
        - `support_vectors_`: those rows of X, in the same order, shape (s, p).
        - `dual_coef_`: their products alpha_i y_i, in the same order, shape (1, s).
        - `intercept_`: b, shape (1,).

        The checks use at most 20 rows, which may repeat, and C from 0.05 to 2. A fit may take up
        to a second. SMO is enough, and so is projected gradient ascent with 500 steps of
        1 / (the Gram matrix's largest eigenvalue). So is simplified SMO, if you stop only after 20
        sweeps in a row change nothing, and then work b out afresh: its running b is often stale.
        Random partners can still be unlucky, so a fit that misses either percentage gets up to
        eight tries.
        """
        raise NotImplementedError

    def decision_function(self, X):
        """The score f(x) of each row, shape (len(X),)."""
        raise NotImplementedError

    def predict(self, X):
        """`classes_[1]` where the score is positive, `classes_[0]` where it is negative.

        Shape (len(X),). A score of exactly 0 may go either way.
        """
        raise NotImplementedError
