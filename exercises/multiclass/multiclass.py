# Run `mlkata check multiclass` to see how far you are.
# Arrays arrive as NumPy arrays; leave them unchanged. Helpers of your own are welcome.
# From scratch: answers must not call sklearn or sklearn.utils.multiclass._ovr_decision_function,
# except for sklearn.base, sklearn.exceptions, sklearn.utils.
"""Classify among K classes with a learner that can tell only two apart.

Both estimators share these rules.

- `estimator` is an unfitted binary classifier in scikit-learn's style. Once it is fitted to
  targets 0 and 1, its `decision_function(X)` gives one score per row, and its `predict(X)` gives 1
  where that score is above 0, and 0 elsewhere.
- Each sub-problem gets its own copy, `clone(self.estimator)`. `self.estimator` stays unfitted.
- X has shape (n, p) and y shape (n,). Labels may be any integers or strings, and there are at
  least three classes. "Class k" means `classes_[k]`.
- `fit` sets `classes_`, the distinct labels in sorted order, and `estimators_`, the list of fitted
  copies. It returns `self`, and a second `fit` forgets the first.
"""

from itertools import combinations

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, MetaEstimatorMixin, clone


class OneVsRestClassifier(MetaEstimatorMixin, ClassifierMixin, BaseEstimator):
    """One binary classifier per class, which tells that class from all the others.

    >>> from sklearn.linear_model import LogisticRegression
    >>> X, y = np.array([[0, 4], [4, 0], [-3, -3]]), np.array(["b", "c", "a"])
    >>> model = OneVsRestClassifier(LogisticRegression()).fit(X, y)
    >>> model.predict(np.array([[3, 1]])).tolist()
    ['c']
    >>> model.predict_proba(np.array([[3, 1]])).round(1).tolist()
    [[0.1, 0.2, 0.7]]
    """

    def __init__(self, estimator):
        self.estimator = estimator

    def fit(self, X, y):
        """Fit K copies to all the rows. `estimators_[k]` has target 1 for class k, otherwise 0."""
        raise NotImplementedError

    def decision_function(self, X):
        """Shape (len(X), K). Column k holds the scores of `estimators_[k]`."""
        raise NotImplementedError

    def predict(self, X):
        """The label with the highest score, even if that is negative; shape (len(X),).

        A tie goes to the smallest label. The learner need not have `predict_proba`.
        """
        raise NotImplementedError

    def predict_proba(self, X):
        """Shape (len(X), K): each copy's probability of target 1, over the sum of all K of them.

        Here the learner has `predict_proba`, with a column for target 0 and one for target 1.
        The sum is never 0.
        """
        raise NotImplementedError


class OneVsOneClassifier(MetaEstimatorMixin, ClassifierMixin, BaseEstimator):
    """One binary classifier per pair of classes, and a vote among them.

    >>> from sklearn.linear_model import LogisticRegression
    >>> X, y = np.array([[0, 4], [4, 0], [-3, -3]]), np.array(["b", "c", "a"])
    >>> model = OneVsOneClassifier(LogisticRegression()).fit(X, y)
    >>> model.decision_function(np.array([[3, 1]])).round(1).tolist()
    [[-0.3, 1.1, 2.3]]
    >>> model.predict(np.array([[3, 1]])).tolist()
    ['c']
    """

    def __init__(self, estimator):
        self.estimator = estimator

    def fit(self, X, y):
        """Fit one copy for each pair of classes i < j, to the rows of those two classes only.

        The target is 0 for class i and 1 for class j, and the rows may come in any order.
        `estimators_` lists the pairs as (0, 1), (0, 2), ..., (0, K-1), (1, 2), ..., (K-2, K-1).
        """
        raise NotImplementedError

    def decision_function(self, X):
        """Each class's votes + s / (3 (|s| + 1)), where s is its confidence; shape (len(X), K).

        The copy for the pair (i, j) gives one vote: to j if its score is above 0, otherwise to i.
        Whichever wins, the score is added to j's confidence and subtracted from i's.
        """
        raise NotImplementedError

    def predict(self, X):
        """The label with the most votes, shape (len(X),).

        A tie goes to the higher confidence, and if that is tied too, to the smallest label.
        """
        raise NotImplementedError
