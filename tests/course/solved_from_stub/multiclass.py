from itertools import combinations

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, MetaEstimatorMixin, clone


class OneVsRestClassifier(MetaEstimatorMixin, ClassifierMixin, BaseEstimator):
    def __init__(self, estimator):
        self.estimator = estimator

    def fit(self, X, y):
        self.classes_ = np.array(sorted(set(y.tolist())))
        self.estimators_ = []
        for label in self.classes_:
            self.estimators_.append(clone(self.estimator).fit(X, y == label))
        return self

    def decision_function(self, X):
        return np.array([e.decision_function(X) for e in self.estimators_]).T

    def predict(self, X):
        return np.array(
            [self.classes_[list(row).index(max(row))] for row in self.decision_function(X)]
        )

    def predict_proba(self, X):
        P = np.array([e.predict_proba(X)[:, 1] for e in self.estimators_])
        return (P / P.sum(axis=0)).T


class OneVsOneClassifier(MetaEstimatorMixin, ClassifierMixin, BaseEstimator):
    def __init__(self, estimator):
        self.estimator = estimator

    def fit(self, X, y):
        self.classes_ = np.unique(y)
        self.estimators_ = []
        for a, b in combinations(self.classes_, 2):
            rows = np.vstack([X[y == b], X[y == a]])
            target = [1] * int(np.sum(y == b)) + [0] * int(np.sum(y == a))
            self.estimators_.append(clone(self.estimator).fit(rows, target))
        return self

    def decision_function(self, X):
        K = len(self.classes_)
        votes, conf = (np.zeros((len(X), K)), np.zeros((len(X), K)))
        for (i, j), e in zip(combinations(range(K), 2), self.estimators_, strict=True):
            score = e.decision_function(X)
            for r, won in enumerate(e.predict(X)):
                votes[r, j if won else i] += 1
            conf[:, j] += score
            conf[:, i] -= score
        return votes + conf / (3 * (abs(conf) + 1))

    def predict(self, X):
        return self.classes_[self.decision_function(X).argmax(axis=1)]
