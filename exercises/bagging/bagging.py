# Run `mlkata check bagging` to see how far you are.
# Arrays arrive as NumPy arrays; leave them unchanged. Helpers of your own are welcome.
# From scratch: answers must not call sklearn, except for sklearn.base, sklearn.exceptions,
# sklearn.utils, sklearn.tree.
"""Bagging: fit copies of one estimator on random samples of the data, and average them.

Both estimators share these rules. X has shape (n, p) and y shape (n,); either may hold integers.

Members
- There are `n_estimators` members, each a `clone` of `estimator`, which itself stays untouched.
  `estimator=None` means a DecisionTreeRegressor or DecisionTreeClassifier with default settings.
- Member m is fitted on X[rows][:, columns] and y[rows], repeats included and without sample
  weights. Whenever it predicts, it is given the same columns in the same order.
- `fit` sets three lists of length `n_estimators`: `estimators_`, the fitted members,
  `estimators_samples_`, each member's rows, and `estimators_features_`, each member's columns.
  Rows and columns are arrays of indices, in any order.
- `fit` returns `self`, and a second `fit` forgets the first.

Samples
- Each member draws its own rows and columns, uniformly and independently of the others. Rows are
  drawn with replacement if `bootstrap` is true, and columns if `bootstrap_features` is true;
  otherwise without.
- `max_samples` says how many of the n rows, and `max_features` how many of the p columns. An int
  is the count itself, and never exceeds the total. A float in (0, 1] is a share of the total,
  rounded down, but at least 1. `max_samples=None` means n.

Randomness
- `random_state` is an int or None, and decides every draw. The same int gives the same fit.
  Another int gives other draws, and None gives new draws at each `fit`. Use any generator you like.
- If "random_state" is in the estimator's `get_params()`, give each member its own integer seed,
  drawn like everything else, whatever the estimator had. Not every estimator has that parameter.

Out of bag, when `oob_score` is true
- A row's out-of-bag prediction is the mean over just those members whose sample lacks the row.
- A row that is in every sample has none: it gets NaN, and is left out of `oob_score_`. (Here
  scikit-learn differs: it warns, and scores such rows too.)
- `fit` raises ValueError if `bootstrap` is false.
- You may assume that every member leaves out some rows, and that the targets of the rows that are
  scored are not all equal.
"""

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin, clone
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def bootstrap_indices(n, rng):
    """A bootstrap sample: n independent, uniform draws from 0, ..., n - 1. Shape (n,), any order.

    `rng` is a numpy.random.Generator, and must be the only source of randomness.

    >>> rows = bootstrap_indices(1000, np.random.default_rng(0))
    >>> len(rows), 550 < len(set(rows)) < 700
    (1000, True)
    """
    raise NotImplementedError


def oob_indices(n, rows):
    """The indices from 0, ..., n - 1 that are not in the array `rows`, in increasing order.

    `rows` may have any length from 1 up. The result is empty if it holds every index.

    >>> oob_indices(6, np.array([3, 0, 3, 4])).tolist()
    [1, 2, 5]
    """
    raise NotImplementedError


class BaggingRegressor(RegressorMixin, BaseEstimator):
    """Predict the mean of the members' predictions.

    >>> X, y = np.arange(40.0).reshape(20, 2), np.repeat([0, 10], 10)
    >>> model = BaggingRegressor(n_estimators=3, max_samples=0.99, random_state=0).fit(X, y)
    >>> [len(rows) for rows in model.estimators_samples_]
    [19, 19, 19]
    >>> model.predict(X[[0, -1]]).tolist()
    [0.0, 10.0]
    """

    def __init__(
        self,
        estimator=None,
        n_estimators=10,
        max_samples=None,
        max_features=1.0,
        bootstrap=True,
        bootstrap_features=False,
        oob_score=False,
        random_state=None,
    ):
        self.estimator = estimator
        self.n_estimators = n_estimators
        self.max_samples = max_samples
        self.max_features = max_features
        self.bootstrap = bootstrap
        self.bootstrap_features = bootstrap_features
        self.oob_score = oob_score
        self.random_state = random_state

    def fit(self, X, y):
        """Fit the members.

        With `oob_score`, also sets `oob_prediction_`, shape (n,), and `oob_score_`, its
        R^2 = 1 - sum (y - prediction)^2 / sum (y - mean y)^2. Both sums and the mean run over the
        rows that have a prediction.
        """
        raise NotImplementedError

    def predict(self, X):
        """Returns floats, shape (len(X),)."""
        raise NotImplementedError


class BaggingClassifier(ClassifierMixin, BaseEstimator):
    """Average the members' class probabilities.

    A member's `predict_proba` has a column for each label in its own `classes_`. Its sample may
    lack a class, or hold only one; it gives an absent class probability 0. A member without
    `predict_proba` gives probability 1 to the label that it predicts.

    >>> X, y = np.arange(40.0).reshape(20, 2), np.repeat(["low", "high"], 10)
    >>> model = BaggingClassifier(random_state=0).fit(X, y)
    >>> model.predict(X[[0, -1]]).tolist()
    ['low', 'high']
    >>> model.predict_proba(X[:1]).round(6).tolist()
    [[0.0, 1.0]]
    """

    def __init__(
        self,
        estimator=None,
        n_estimators=10,
        max_samples=None,
        max_features=1.0,
        bootstrap=True,
        bootstrap_features=False,
        oob_score=False,
        random_state=None,
    ):
        self.estimator = estimator
        self.n_estimators = n_estimators
        self.max_samples = max_samples
        self.max_features = max_features
        self.bootstrap = bootstrap
        self.bootstrap_features = bootstrap_features
        self.oob_score = oob_score
        self.random_state = random_state

    def fit(self, X, y):
        """Fit the members, and set `classes_`, the K distinct labels of y in sorted order.

        Labels may be any integers or strings. Give the members either the labels or their
        positions in `classes_`.

        With `oob_score`, also sets `oob_decision_function_`, the out-of-bag probabilities, shape
        (n, K), and `oob_score_`, the accuracy of the labels chosen from them as in `predict`.
        """
        raise NotImplementedError

    def predict_proba(self, X):
        """The mean of the members' probabilities, shape (len(X), K), in the order of `classes_`."""
        raise NotImplementedError

    def predict(self, X):
        """The label of highest mean probability, shape (len(X),). A tie goes to the smallest."""
        raise NotImplementedError
