"""Regressors whose predictions reveal what they were fitted on."""

import numpy as np
from sklearn.base import BaseEstimator, RegressorMixin


class Memory(RegressorMixin, BaseEstimator):
    def fit(self, X, y):
        self.X_, self.y_ = np.array(X, dtype=float), np.array(y, dtype=float)
        if self.X_.ndim != 2 or self.y_.shape != (len(self.X_),):
            shapes = f"{self.X_.shape} and {self.y_.shape}"
            raise ValueError(f"fit takes X of shape (n, p) and y of shape (n,), not {shapes}.")
        self.fits_ = times_fitted(self) + 1
        return self

    def matches(self, X):
        return np.asarray(X)[:, :1] == self.X_[:, 0]


class Echo(Memory):
    """Predicts the target that it was given for the same row."""

    def predict(self, X):
        return self.y_[self.matches(X).argmax(axis=1)]


class RowCount(Memory):
    """Predicts how often the row was in the training set."""

    def predict(self, X):
        return self.matches(X).sum(axis=1)


class FitCount(Memory):
    """Predicts `scale` times the number of fits that this very object has had."""

    def __init__(self, scale=1):
        self.scale = scale

    def predict(self, X):
        return np.full(len(X), self.scale * self.fits_)


class LeastSquares(Memory):
    def predict(self, X):
        weights = np.linalg.lstsq(np.insert(self.X_, 0, 1, axis=1), self.y_)[0]
        return np.insert(X, 0, 1, axis=1) @ weights


class Scripted(Memory):
    """Successive fits, of whichever copy, predict successive rows of `script`, in a cycle."""

    turn = 0

    def __init__(self, script):
        self.script = script

    def fit(self, X, y):
        self.row_ = self.script[Scripted.turn % len(self.script)]
        Scripted.turn += 1
        return super().fit(X, y)

    def predict(self, X):
        return self.row_[np.asarray(X)[:, 0].astype(int)]


def scripted(script):
    Scripted.turn = 0
    return Scripted(script)


def times_fitted(estimator):
    return getattr(estimator, "fits_", 0)
