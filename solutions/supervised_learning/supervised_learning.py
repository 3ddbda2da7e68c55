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
        ### BEGIN SOLUTION
        self.constant_ = y.mean()
        return self
        ### END SOLUTION

    def predict(self, X):
        """That mean, once for each row of X: shape (len(X),)."""
        ### BEGIN SOLUTION
        return np.full(len(X), self.constant_)
        ### END SOLUTION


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
        ### BEGIN SOLUTION
        self.classes_, counts = np.unique(y, return_counts=True)
        self.class_prior_ = counts / len(y)
        return self
        ### END SOLUTION

    def predict(self, X):
        """The most common label, shape (len(X),). A tie goes to the smallest label."""
        ### BEGIN SOLUTION
        return np.full(len(X), self.classes_[self.class_prior_.argmax()])
        ### END SOLUTION

    def predict_proba(self, X):
        """`class_prior_`, once for each row of X: shape (len(X), K)."""
        ### BEGIN SOLUTION
        return np.tile(self.class_prior_, (len(X), 1))
        ### END SOLUTION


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
        ### BEGIN SOLUTION
        self.mean_ = X.mean(axis=0)
        self.scale_ = np.where(np.ptp(X, axis=0) == 0, 1.0, X.std(axis=0))
        return self
        ### END SOLUTION

    def transform(self, X):
        """Subtract from each column its `mean_`, and divide by its `scale_`. Returns floats."""
        ### BEGIN SOLUTION
        return (X - self.mean_) / self.scale_
        ### END SOLUTION


### BEGIN SOLUTION
def _row_order(n, shuffle, random_state):
    return np.random.default_rng(random_state).permutation(n) if shuffle else np.arange(n)


### END SOLUTION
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
    ### BEGIN SOLUTION
    rows = _row_order(len(X), shuffle, random_state)
    n_test = int(np.ceil(test_size * len(X)))
    train, test = rows[:-n_test], rows[-n_test:]
    return X[train], X[test], y[train], y[test]
    ### END SOLUTION


def kfold_indices(n, n_splits=5, *, shuffle=False, random_state=None):
    """Cut the row numbers 0, ..., n - 1 into folds. Returns a list of `n_splits` pairs.

    Shuffle the row numbers if `shuffle` is true, then cut them into consecutive folds of
    n // n_splits rows. The first n % n_splits folds get one row more. 2 <= n_splits <= n.

    Pair i is (train, test), two arrays of row numbers: `test` is fold i, and `train` is all the
    other rows. The order within each array is free.

    >>> [(train.tolist(), test.tolist()) for train, test in kfold_indices(5, 3)]
    [([2, 3, 4], [0, 1]), ([0, 1, 4], [2, 3]), ([0, 1, 2, 3], [4])]
    """
    ### BEGIN SOLUTION
    rows = _row_order(n, shuffle, random_state)
    return [(np.setdiff1d(rows, test), test) for test in np.array_split(rows, n_splits)]
    ### END SOLUTION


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
    ### BEGIN SOLUTION
    by_class = np.argsort(y)
    folds = [by_class[i::n_splits] for i in range(n_splits)]
    return [(np.setdiff1d(by_class, fold), fold) for fold in folds]
    ### END SOLUTION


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
    ### BEGIN SOLUTION
    if isinstance(cv, int | np.integer):
        stratify = is_classifier(estimator)
        cv = stratified_kfold_indices(y, cv) if stratify else kfold_indices(len(y), cv)
    scores = []
    for train, test in cv:
        model = clone(estimator).fit(X[train], y[train])
        scores.append(model.score(X[test], y[test]))
    return np.array(scores)
    ### END SOLUTION
