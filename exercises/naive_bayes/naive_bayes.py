# Run `mlkata check naive_bayes` to see how far you are.
# Arrays arrive as NumPy arrays; leave them unchanged. Helpers of your own are welcome.
# From scratch: answers must not call sklearn or scipy.stats, except for sklearn.base,
# sklearn.exceptions, sklearn.utils.
"""Naive Bayes: model each feature of each class on its own, and combine them by Bayes' rule.

- Each `..._log_density(sample, x)` fits a density to `sample`, shape (n,), and returns its natural
  logarithm at the points x, shape (m,), as an array of shape (m,).
- Work with logarithms throughout. A result such as -5000 must come out accurately, although its
  exponential is too small for a float.
- X has shape (n, p) and y shape (n,). Labels may be any integers or strings. `fit` sets
  `classes_`, the K distinct labels in sorted order, and all that is per class follows that order.
- `fit` returns `self`, and a second `fit` forgets the first.

Arrays may hold integers. Leave them unchanged. The last task, classifiers, needs no new code: it
tries `GaussianNB` and `NaiveBayes` with the methods that they inherit from `BaseNB`.
"""

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin


def gaussian_log_density(sample, x):
    """The density exp(-(x - mean)^2 / (2 variance)) / sqrt(2 pi variance).

    `mean` is the sample's mean, and `variance` the mean of (sample - mean)^2. The sample's values
    are not all equal.

    >>> gaussian_log_density(np.array([1, 5]), np.array([3, 203])).round(3).tolist()
    [-1.612, -5001.612]
    """
    raise NotImplementedError


def laplace_log_density(sample, x):
    """The density exp(-|x - centre| / scale) / (2 scale).

    `centre` is the sample's median, halfway between the two middle values if n is even. `scale` is
    the mean of |sample - centre|. The sample's values are not all equal.

    >>> laplace_log_density(np.array([0, 1, 6]), np.array([1, 5])).round(3).tolist()
    [-1.386, -3.386]
    """
    raise NotImplementedError


def exponential_log_density(sample, x):
    """The density exp(-x / scale) / scale for x >= 0. Below 0 it is 0, so the result is -inf.

    `scale` is the sample's mean. The sample's values are at least 0, and not all 0.

    >>> exponential_log_density(np.array([1, 3]), np.array([-1, 0, 4])).round(3).tolist()
    [-inf, -0.693, -2.693]
    """
    raise NotImplementedError


def kde_log_density(sample, x, bandwidth=1.0):
    """The kernel density estimate: the mean of n Gaussian densities, one on each sample value.

    The i-th has mean sample[i] and standard deviation `bandwidth`. The sample may have repeated
    values, or just one. Far from the sample all n densities round to 0, yet the result must be
    accurate there too.

    >>> kde_log_density(np.array([0, 2]), np.array([1, 102])).round(3).tolist()
    [-1.419, -5001.612]
    """
    raise NotImplementedError


class BaseNB(ClassifierMixin, BaseEstimator):
    """Bayes' rule, written once for both classifiers below.

    These methods may rely on just two things, which a subclass supplies: `self.classes_`, an
    array, and `self.predict_joint_log_proba(X)`, an array of shape (len(X), K). Entry [i, c] of
    the latter is the log of P(class c) * P(X[i] | class c). It is -inf where the class is
    impossible, but each row has a finite entry. Rows may differ in size by many thousands.

    >>> class Fixed(BaseNB):
    ...     classes_ = np.array(["a", "b", "c"])
    ...
    ...     def predict_joint_log_proba(self, X):
    ...         return np.array([[-5001.0, -5000.0, -np.inf]])
    >>> Fixed().predict(np.zeros((1, 1))).tolist()
    ['b']
    >>> Fixed().predict_proba(np.zeros((1, 1))).round(3).tolist()
    [[0.269, 0.731, 0.0]]
    """

    def predict(self, X):
        """The label of the most probable class, shape (len(X),). A tie goes to the smallest."""
        raise NotImplementedError

    def predict_log_proba(self, X):
        """log P(class c | X[i]), shape (len(X), K). It belongs to the task predict_proba.

        From each row of joint logs, subtract the log of the sum of their exponentials. A finite
        entry stays finite, and -inf stays -inf.
        """
        raise NotImplementedError

    def predict_proba(self, X):
        """P(class c | X[i]), shape (len(X), K). Each row sums to 1."""
        raise NotImplementedError


class GaussianNB(BaseNB):
    """Naive Bayes with a Gaussian density for each class and feature.

    >>> X, y = np.array([[0], [2], [4], [8]]), np.array(["a", "a", "b", "b"])
    >>> model = GaussianNB().fit(X, y)
    >>> model.theta_.tolist(), model.var_.round(3).tolist()
    ([[1.0], [6.0]], [[1.0], [4.0]])
    >>> model.predict_joint_log_proba(np.array([[2]])).round(3).tolist()
    [[-2.112, -4.305]]
    """

    def __init__(self, priors=None, var_smoothing=1e-9):
        self.priors = priors
        self.var_smoothing = var_smoothing

    def fit(self, X, y):
        """Sets `classes_` and these three arrays.

        - `class_prior_`, shape (K,): each class's share of the rows; or `priors`, an array of
          positive numbers that sum to 1, if it is not None.
        - `theta_`, shape (K, p): each feature's mean within each class.
        - `var_`, shape (K, p): each feature's variance within each class, plus epsilon.

        A variance divides by the number of rows, not by one fewer. Epsilon is one number:
        `var_smoothing` times the largest of the variances of the columns of the whole of X. It
        keeps `var_` positive when a class has one row, or a feature is constant. At least one
        column of X varies.
        """
        raise NotImplementedError

    def predict_joint_log_proba(self, X):
        """Shape (len(X), K). Entry [i, c] is log class_prior_[c], plus a term for each feature j.

        The term is the log of the Gaussian density at X[i, j], with mean theta_[c, j] and variance
        var_[c, j].
        """
        raise NotImplementedError


class NaiveBayes(BaseNB):
    """Naive Bayes with a density of your choice for each feature.

    `densities` is a list of p functions, one for each feature. Each is called as
    `density(sample, x)` and returns an array of log densities, as the four functions above do.

    >>> X, y = np.array([[0, 1], [2, 1], [4, 1], [8, 3]]), np.array(["a", "a", "b", "b"])
    >>> model = NaiveBayes([gaussian_log_density, exponential_log_density]).fit(X, y)
    >>> model.predict_joint_log_proba(np.array([[2, 2]])).round(3).tolist()
    [[-4.112, -5.998]]
    """

    def __init__(self, densities):
        self.densities = densities

    def fit(self, X, y):
        """Remember each class's rows. Sets `classes_`, and `class_prior_`: their shares of y."""
        raise NotImplementedError

    def predict_joint_log_proba(self, X):
        """Shape (len(X), K). Entry [i, c] is log class_prior_[c], plus a term for each feature j.

        The term is what `densities[j]` gives at X[i, j], when its sample is feature j of the
        training rows of class c. It may be -inf.
        """
        raise NotImplementedError
