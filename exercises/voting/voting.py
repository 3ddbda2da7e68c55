# Run `mlkata check voting` to see how far you are.
# Arrays arrive as NumPy arrays; leave them unchanged. Helpers of your own are welcome.
# From scratch: answers must not call sklearn, except for sklearn.base, sklearn.exceptions,
# sklearn.utils.
"""Voting: fit several different models to the same rows, and pool their predictions.

Both estimators share these rules.

- `estimators` is a list of one or more (name, estimator) pairs, the members.
- `fit` fits a fresh copy of each member, made with `clone`, to X and y. It keeps the fitted copies,
  without their names and in the same order, in the list `estimators_`. The objects in
  `estimators` stay as they were.
- `weights` is a list or an array with one number for each member, or None for all 1. Weights are
  never negative, and at least one is positive. They need not add up to 1.
- `fit` returns `self`, and a second `fit` forgets the first.
"""

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin, clone


class VotingClassifier(ClassifierMixin, BaseEstimator):
    """Pool the members' labels if `voting` is "hard", or their probabilities if it is "soft".

    >>> from sklearn.dummy import DummyClassifier
    >>> X, y = np.zeros((4, 1)), np.array(["a", "a", "a", "b"])
    >>> mild, sure = DummyClassifier(), DummyClassifier(strategy="constant", constant="b")
    >>> members = [("mild", mild), ("sure", sure)]
    >>> VotingClassifier(members, weights=[3, 2]).fit(X, y).predict(X[:1]).tolist()
    ['a']
    >>> soft = VotingClassifier(members, voting="soft", weights=[3, 2]).fit(X, y)
    >>> soft.predict_proba(X[:1]).round(2).tolist(), soft.predict(X[:1]).tolist()
    ([[0.45, 0.55]], ['b'])
    """

    def __init__(self, estimators, voting="hard", weights=None):
        self.estimators = estimators
        self.voting = voting
        self.weights = weights

    def fit(self, X, y):
        """Learn from X, shape (n, p), and y, shape (n,). Labels may be any integers or strings.

        Sets `classes_`, the distinct labels of y in sorted order, and `estimators_`.
        """
        raise NotImplementedError

    def predict_proba(self, X):
        """The weighted mean of the members' `predict_proba`, shape (len(X), len(classes_)).

        Needed only for soft voting. A member's columns follow its own `classes_`. A member that
        learns from a sample of the rows may lack some classes, and gives those probability 0.
        """
        raise NotImplementedError

    def predict(self, X):
        """The winning label, shape (len(X),). A tie goes to the smallest label.

        In hard voting each member gives its weight to the label from its `predict`, and the
        largest total wins; the members may have no `predict_proba`. In soft voting the class
        with the largest mean probability wins.
        """
        raise NotImplementedError


class VotingRegressor(RegressorMixin, BaseEstimator):
    """Predict the weighted mean of the members' predictions.

    >>> from sklearn.dummy import DummyRegressor
    >>> X, y = np.zeros((3, 1)), np.array([0, 1, 8])
    >>> members = [("mean", DummyRegressor()), ("median", DummyRegressor(strategy="median"))]
    >>> VotingRegressor(members, weights=[1, 3]).fit(X, y).predict(X[:1]).tolist()
    [1.5]
    """

    def __init__(self, estimators, weights=None):
        self.estimators = estimators
        self.weights = weights

    def fit(self, X, y):
        """Learn from X, shape (n, p), and y, shape (n,). Sets `estimators_`."""
        raise NotImplementedError

    def predict(self, X):
        """Returns floats, shape (len(X),), even if the members predict integers."""
        raise NotImplementedError
