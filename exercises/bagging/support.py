"""Quick base learners that record what they are given."""

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.utils import check_random_state


class Spy(BaseEstimator):
    """With `wobble`, its answers vary from row to row and from one training set to another."""

    def __init__(self, wobble=0.0):
        self.wobble = wobble

    def fit(self, X, y):
        self.X_, self.y_ = np.array(X), np.array(y)
        self.last_query_ = None
        return self

    def _noise(self, X, width):
        X = np.asarray(X)
        self.last_query_ = X[-1].copy()
        angles = X @ np.arange(1, X.shape[1] + 1) + self.X_.sum()
        return self.wobble * np.sin(np.outer(angles, np.arange(1, width + 1)))


class MeanRegressor(RegressorMixin, Spy):
    """Predicts the mean of its training targets."""

    def predict(self, X):
        return self.y_.mean() + self._noise(X, 1)[:, 0]


class ShareClassifier(ClassifierMixin, Spy):
    """Gives each class its share of the training labels."""

    def fit(self, X, y):
        self.classes_, self.counts_ = np.unique(y, return_counts=True)
        return super().fit(X, y)

    def predict_proba(self, X):
        weights = self.counts_ * np.exp(self._noise(X, len(self.classes_)))
        return weights / weights.sum(axis=1, keepdims=True)

    def predict(self, X):
        return self.classes_[self.predict_proba(X).argmax(axis=1)]


class EvenClassifier(ShareClassifier):
    """Gives the same probability to every class that it has seen."""

    def predict_proba(self, X):
        return np.full((len(X), len(self.classes_)), 1 / len(self.classes_))


class FirstLabelClassifier(ClassifierMixin, Spy):
    """Predicts its first training label, and has no predict_proba."""

    def fit(self, X, y):
        self.classes_ = np.unique(y)
        return super().fit(X, y)

    def predict(self, X):
        return np.full(len(X), self.y_[0])


class Gambler(ShareClassifier):
    """Draws one random number when it is fitted."""

    def __init__(self, wobble=0.0, random_state=None):
        self.wobble = wobble
        self.random_state = random_state

    def fit(self, X, y):
        self.draw_ = check_random_state(self.random_state).random_sample()
        return super().fit(X, y)


def each_member(model, attribute):
    return [getattr(member, attribute) for member in model.estimators_]


def member_settings(model):
    """Each member's class and parameters, its seed aside."""
    return [repr(type(m)(**m.get_params() | _no_seed(m))) for m in model.estimators_]


def member_outputs(model, method, X):
    pairs = zip(model.estimators_, model.estimators_features_, strict=False)
    return [getattr(member, method)(X[:, columns]) for member, columns in pairs]


def seeds_are_integers(model):
    return all(isinstance(seed, int | np.integer) for seed in each_member(model, "random_state"))


def estimator_is_fitted(model):
    return hasattr(model.estimator, "X_")


def _no_seed(member):
    return {"random_state": None} if hasattr(member, "random_state") else {}
