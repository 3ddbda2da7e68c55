"""Small estimators for the checks to hand to cross_val_score."""

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin


class Line(RegressorMixin, BaseEstimator):
    """A straight line through the chosen column. Its score is minus the mean absolute error."""

    def __init__(self, column=0):
        self.column = column

    def fit(self, X, y):
        self.coef_ = np.polyfit(np.asarray(X)[:, self.column], y, 1)
        return self

    def predict(self, X):
        return np.polyval(self.coef_, np.asarray(X)[:, self.column])

    def score(self, X, y):
        return -np.abs(self.predict(X) - y).mean()


class FitCounter(RegressorMixin, BaseEstimator):
    """Its score is the number of times that it has been fitted."""

    fits = 0

    def fit(self, X, y):
        self.fits += 1
        return self

    def score(self, X, y):
        return float(self.fits)


class RowReporter(ClassifierMixin, BaseEstimator):
    """Given row numbers as its only feature, it scores 2^i for each test row i new to it."""

    def fit(self, X, y):
        self.seen_ = np.ravel(X)
        return self

    def score(self, X, y):
        return (2.0 ** np.setdiff1d(X, self.seen_)).sum()
