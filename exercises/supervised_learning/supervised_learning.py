# Run `mlkata check supervised_learning` to see how far you are.
# Arrays arrive as NumPy arrays; leave them unchanged. Helpers of your own are welcome.
# From scratch: answers must not call sklearn, except for sklearn.base, sklearn.exceptions,
# sklearn.utils.
"""Supervised learning: two baselines, a scaler, and honest ways to score a model.

Replace each `raise NotImplementedError` with your code. Start with `DummyRegressor`.

- X is a NumPy array of shape (n, p): n rows, p features. y has shape (n,): a target for each row.
  Either may hold integers, and class labels may be any integers or strings.
- Leave the arrays that you are given unchanged.
- `fit` keeps what it learns on `self` and returns `self`. A second `fit` forgets the first.
- Where rows are shuffled, every order is equally likely. An integer `random_state`, 0 included,
  gives the same order each time, and None gives a new one. Any generator will do;
  `np.random.default_rng(random_state)` makes one that behaves so.
"""

import numpy as np
from sklearn.base import (
    BaseEstimator,
    ClassifierMixin,
    RegressorMixin,
    TransformerMixin,
    clone,
    is_classifier,
)


class DummyRegressor(RegressorMixin, BaseEstimator):
    """Ignore the features, and always predict the mean of the training targets.

    >>> model = DummyRegressor().fit(np.array([[5], [6], [7]]), np.array([1, 2, 9]))
    >>> model.predict(np.array([[0], [100]]))
    array([4., 4.])
    """

    def fit(self, X, y):
        """Store the mean of y as `self.constant_`, then return `self`."""
        raise NotImplementedError

    def predict(self, X):
        """That mean, once for each row of X: shape (len(X),)."""
        raise NotImplementedError


class DummyClassifier(ClassifierMixin, BaseEstimator):
    """Ignore the features, and always predict the most common training label.

    >>> model = DummyClassifier().fit(np.zeros((4, 1)), np.array(["dog", "cat", "dog", "dog"]))
    >>> model.predict(np.zeros((2, 1))).tolist()
    ['dog', 'dog']
    >>> model.predict_proba(np.zeros((1, 1)))
    array([[0.25, 0.75]])
    """

    def fit(self, X, y):
        """Sets `classes_`, the K distinct labels in sorted order, and `class_prior_`.

        `class_prior_` has shape (K,): each class's share of the rows, in the order of `classes_`.
        """
        raise NotImplementedError

    def predict(self, X):
        """The most common label, shape (len(X),). A tie goes to the smallest label."""
        raise NotImplementedError

    def predict_proba(self, X):
        """`class_prior_`, once for each row of X: shape (len(X), K)."""
        raise NotImplementedError


class StandardScaler(TransformerMixin, BaseEstimator):
    """Shift and stretch each column, so that on the training rows it has mean 0 and variance 1.

    >>> scaler = StandardScaler().fit(np.array([[0, 7], [4, 7]]))
    >>> scaler.mean_, scaler.scale_
    (array([2., 7.]), array([2., 1.]))
    >>> scaler.transform(np.array([[3, 7], [8, 9]]))
    array([[0.5, 0. ],
           [3. , 2. ]])
    """

    def fit(self, X, y=None):
        """Sets `mean_` and `scale_`, each of shape (p,). y is ignored.

        `scale_` is each column's standard deviation, sqrt(sum_i (X[i, j] - mean_[j])^2 / n).

        For the task constant_columns: a column whose values are all equal gets `scale_` 1, and
        any other keeps its deviation, however small. Beware that rounding can make the computed
        deviation of equal values, such as 0.1, 0.1, 0.1, slightly more than 0.
        """
        raise NotImplementedError

    def transform(self, X):
        """Subtract from each column its `mean_`, and divide by its `scale_`. Returns floats."""
        raise NotImplementedError


def train_test_split(X, y, *, test_size=0.25, random_state=None, shuffle=True):
    """Set some rows aside for testing. Returns X_train, X_test, y_train, y_test.

    Shuffle the rows if `shuffle` is true, keeping each with its target. The last test_size * n
    rows, rounded up, are then the test part, and those before them the training part. `test_size`
    is a fraction that leaves neither part empty.

    >>> X, y = np.arange(10).reshape(5, 2), np.array([10, 11, 12, 13, 14])
    >>> X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
    >>> X_test.tolist(), y_train.tolist(), y_test.tolist()
    ([[6, 7], [8, 9]], [10, 11, 12], [13, 14])
    """
    raise NotImplementedError


def kfold_indices(n, n_splits=5, *, shuffle=False, random_state=None):
    """Cut the row numbers 0, ..., n - 1 into folds. Returns a list of `n_splits` pairs.

    Shuffle the row numbers if `shuffle` is true, then cut them into consecutive folds of
    n // n_splits rows. The first n % n_splits folds get one row more. 2 <= n_splits <= n.

    Pair i is (train, test), two arrays of row numbers: `test` is fold i, and `train` is all the
    other rows. The order within each array is free.

    >>> [(train.tolist(), test.tolist()) for train, test in kfold_indices(5, 3)]
    [([2, 3, 4], [0, 1]), ([0, 1, 4], [2, 3]), ([0, 1, 2, 3], [4])]
    """
    raise NotImplementedError


def stratified_kfold_indices(y, n_splits=5):
    """Folds that each have about the same mix of classes as y. Returns pairs as `kfold_indices`.

    Every row is in exactly one fold, and any two folds differ by at most 1 both

    - in their number of rows of each class, and
    - in their total number of rows.

    Any such folds, in any order, are accepted. A class may have fewer than `n_splits` rows.

    >>> y = np.array(["a", "a", "a", "a", "b", "b"])
    >>> [sorted(y[test].tolist()) for train, test in stratified_kfold_indices(y, 2)]
    [['a', 'a', 'b'], ['a', 'a', 'b']]
    """
    raise NotImplementedError


def cross_val_score(estimator, X, y, *, cv=5):
    """Score a model on rows that it was not fitted to. Returns an array, one score for each pair.

    `cv` is a list of (train, test) pairs of row numbers, which need not cover all rows. For each
    pair in turn, make a fresh copy with `clone(estimator)`, fit it to the `train` rows, and call
    its `score(X, y)` method on the `test` rows. Never fit `estimator` itself.

    For the task number_of_folds: `cv` may also be an integer. It then stands for that many folds:
    stratified if `is_classifier(estimator)`, and otherwise those of `kfold_indices`, unshuffled.

    >>> X, y = np.zeros((6, 1)), np.array([0, 0, 0, 1, 1, 0])
    >>> cross_val_score(DummyClassifier(), X, y, cv=kfold_indices(6, 3))
    array([1. , 0.5, 0.5])
    """
    raise NotImplementedError
