import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin, clone


class VotingClassifier(ClassifierMixin, BaseEstimator):
    def __init__(self, estimators, voting="hard", weights=None):
        self.estimators = estimators
        self.voting = voting
        self.weights = weights

    def fit(self, X, y):
        self.classes_ = np.unique(y)
        self.estimators_ = [clone(e).fit(X, y) for _, e in self.estimators]
        return self

    def predict_proba(self, X):
        out = np.zeros((len(X), len(self.classes_)))
        for w, e in zip(_shares(self), self.estimators_, strict=False):
            proba = e.predict_proba(X)
            for k, label in enumerate(e.classes_):
                out[:, list(self.classes_).index(label)] += w * proba[:, k]
        return out

    def predict(self, X):
        if self.voting == "soft":
            return self.classes_[self.predict_proba(X).argmax(axis=1)]
        out = []
        for votes in zip(*[e.predict(X) for e in self.estimators_], strict=False):
            totals = dict.fromkeys(self.classes_, 0)
            for w, label in zip(_shares(self), votes, strict=False):
                totals[label] += w
            out.append(max(totals, key=totals.get))
        return np.array(out)


class VotingRegressor(RegressorMixin, BaseEstimator):
    def __init__(self, estimators, weights=None):
        self.estimators = estimators
        self.weights = weights

    def fit(self, X, y):
        self.estimators_ = [clone(e).fit(X, y) for _, e in self.estimators]
        return self

    def predict(self, X):
        return sum(
            (w * e.predict(X) for w, e in zip(_shares(self), self.estimators_, strict=False))
        )


def _shares(model):
    w = np.ones(len(model.estimators)) if model.weights is None else np.array(model.weights)
    return w / w.sum()
