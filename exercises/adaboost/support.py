"""Weak learners for the checks, and ways to look inside a fitted ensemble."""

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin


class Stump(ClassifierMixin, BaseEstimator):
    """The split of least weighted error. Rounding never decides a tie, so the fit is unique."""

    def fit(self, X, y, sample_weight=None):
        X = np.asarray(X)
        self.sample_weight_ = np.ones(len(X)) if sample_weight is None else np.array(sample_weight)
        self.classes_, codes = np.unique(y, return_inverse=True)
        shares = self.sample_weight_ / self.sample_weight_.sum()
        mass = np.eye(len(self.classes_))[codes] * shares[:, None]
        left = (X.T[:, None, :] <= X.T[:, :, None]) @ mass
        sides = np.stack([left, mass.sum(axis=0) - left], axis=2)
        self.feature_, row = divmod(first_best(sides.max(axis=3).sum(axis=2).ravel()), len(X))
        self.threshold_ = X[row, self.feature_]
        self.labels_ = self.classes_[[first_best(side) for side in sides[self.feature_, row]]]
        return self

    def predict(self, X):
        return self.labels_[(np.asarray(X)[:, self.feature_] > self.threshold_).astype(int)]


class Scripted(ClassifierMixin, BaseEstimator):
    """Successive fits, of whichever copy, miss the first `misses[0]`, `misses[1]`, ... rows."""

    turn = 0

    def __init__(self, misses):
        self.misses = misses

    def fit(self, X, y, sample_weight=None):
        self.classes_, codes = np.unique(y, return_inverse=True)
        codes[: self.misses[Scripted.turn % len(self.misses)]] += 1
        self.guesses_ = self.classes_[codes % len(self.classes_)]
        Scripted.turn += 1
        return self

    def predict(self, X):
        return self.guesses_[np.asarray(X)[:, 0].astype(int)]


def first_best(scores):
    return np.argmax(scores > scores.max() - 1e-7)


def scripted(misses):
    Scripted.turn = 0
    return Scripted(misses)


def is_fitted(learner):
    return hasattr(learner, "classes_")


def given_random_state(model):
    return model.estimator.random_state


def learner_attribute(model, name):
    return [getattr(learner, name) for learner in model.estimators_]


def learner_predictions(model, X):
    return [learner.predict(X) for learner in model.estimators_]


def learner_splits(model):
    return [(tree.tree_.feature[0], tree.tree_.threshold[0]) for tree in model.estimators_]


def staged_predict(model, X):
    """All stages are collected before any is read, as a caller's list(...) would do."""
    return list(model.staged_predict(X))
