"""Members for the checks. Each looks at one column, so they often disagree."""

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin


class NearestMean(ClassifierMixin, BaseEstimator):
    """Predicts the class whose mean is nearest. It has no predict_proba."""

    def __init__(self, column=0):
        self.column = column

    def fit(self, X, y):
        values, y = np.asarray(X)[:, self.column], np.asarray(y)
        self.classes_ = np.unique(y)
        self.learnt_ = np.array([values[y == label].mean() for label in self.classes_])
        return self

    def predict(self, X):
        return self.classes_[self._closeness(X).argmax(axis=1)]

    def _closeness(self, X):
        return 1 / (0.1 + (np.asarray(X)[:, [self.column]] - self.learnt_) ** 2)


class SoftMean(NearestMean):
    """Also gives probabilities. The class at position `ruled_out`, if any, gets probability 0."""

    def __init__(self, column=0, ruled_out=None):
        self.column = column
        self.ruled_out = ruled_out

    def predict_proba(self, X):
        closeness = self._closeness(X)
        return closeness / closeness.sum(axis=1, keepdims=True)

    def _closeness(self, X):
        return super()._closeness(X) * [k != self.ruled_out for k in range(len(self.classes_))]


class SampledMean(SoftMean):
    """Learns from a sample without the class at position `lacks`, and has no column for it."""

    ruled_out = None

    def __init__(self, column=0, lacks=0):
        self.column = column
        self.lacks = lacks

    def fit(self, X, y):
        sample = np.asarray(y) != np.unique(y)[self.lacks]
        return super().fit(np.asarray(X)[sample], np.asarray(y)[sample])


class Fixed(ClassifierMixin, BaseEstimator):
    """Gives every row the same probabilities."""

    def __init__(self, shares=()):
        self.shares = shares

    def fit(self, X, y):
        self.classes_ = np.unique(y)
        return self

    def predict_proba(self, X):
        return np.tile(np.array(self.shares, dtype=float), (len(X), 1))

    def predict(self, X):
        return self.classes_[self.predict_proba(X).argmax(axis=1)]


class NearestRow(RegressorMixin, BaseEstimator):
    """Predicts the target of the nearest training row: an integer, if y holds integers."""

    def __init__(self, column=0):
        self.column = column

    def fit(self, X, y):
        self.learnt_, self.targets_ = np.array(X)[:, self.column], np.array(y)
        return self

    def predict(self, X):
        return self.targets_[abs(np.asarray(X)[:, [self.column]] - self.learnt_).argmin(axis=1)]
