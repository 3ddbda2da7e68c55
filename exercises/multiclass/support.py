"""Binary learners for the checks. They are quick, and the order of the rows does not matter."""

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin


class NearestMean(ClassifierMixin, BaseEstimator):
    """Scores a row by which of the two class means is nearer. Keeps what it was fitted to."""

    def __init__(self, scale=1.0):
        self.scale = scale

    def fit(self, X, y):
        self.X_, self.y_ = np.array(X, dtype=float), np.array(y)
        self.classes_ = np.unique(y)
        if len(self.classes_) != 2:
            raise ValueError(f"This learner needs 2 classes, but y has {len(self.classes_)}.")
        self.means_ = np.array([self.X_[self.y_ == c].mean(axis=0) for c in self.classes_])
        return self

    def decision_function(self, X):
        if np.ndim(X) != 2:
            raise ValueError("X must have two dimensions, even for a single row.")
        first, second = np.linalg.norm(np.asarray(X) - self.means_[:, None], axis=2)
        return self.scale * (first - second)

    def predict(self, X):
        return self.classes_[(self.decision_function(X) > 0).astype(int)]


class Probabilistic(NearestMean):
    """Has probabilities too. As with many learners, they are not the sigmoid of the score."""

    def predict_proba(self, X):
        chance = 0.5 + np.arctan(self.decision_function(X)) / np.pi
        return np.column_stack([1 - chance, chance])


class Erratic(NearestMean):
    """Scores are whole numbers that jump about, so ties, zeros and circular votes are common."""

    def decision_function(self, X):
        return np.round(2.4 * np.sin(50 * super().decision_function(X)))
