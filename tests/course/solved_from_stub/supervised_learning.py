import math
import random
from collections import Counter

import numpy as np
from sklearn.base import (
    BaseEstimator,
    ClassifierMixin,
    RegressorMixin,
    TransformerMixin,
    clone,
    is_classifier,
)


class DummyRegressor(RegressorMixin, BaseEstimator):
    def fit(self, X, y):
        self.constant_ = sum(y.tolist()) / len(y)
        return self

    def predict(self, X):
        return np.array([self.constant_ for _ in X])


class DummyClassifier(ClassifierMixin, BaseEstimator):
    def fit(self, X, y):
        counts = Counter(y.tolist())
        self.classes_ = np.array(sorted(counts))
        self.class_prior_ = np.array([counts[c] / len(y) for c in sorted(counts)])
        return self

    def predict(self, X):
        return np.array([self.classes_[np.argmax(self.class_prior_)]] * len(X))

    def predict_proba(self, X):
        return np.broadcast_to(self.class_prior_, (len(X), len(self.classes_)))


class StandardScaler(TransformerMixin, BaseEstimator):
    def fit(self, X, y=None):
        n, p = X.shape
        self.mean_ = X.sum(axis=0) / n
        self.scale_ = np.ones(p)
        for j in range(p):
            if len(set(X[:, j])) > 1:
                self.scale_[j] = math.sqrt(sum((X[:, j] - self.mean_[j]) ** 2) / n)
        return self

    def transform(self, X):
        return (X - self.mean_) / self.scale_


def train_test_split(X, y, *, test_size=0.25, random_state=None, shuffle=True):
    rows = list(range(len(X)))
    if shuffle:
        random.Random(random_state).shuffle(rows)
    k = math.ceil(test_size * len(X))
    return X[rows[:-k]], X[rows[-k:]], y[rows[:-k]], y[rows[-k:]]


def kfold_indices(n, n_splits=5, *, shuffle=False, random_state=None):
    rows = list(range(n))
    if shuffle:
        np.random.RandomState(random_state).shuffle(rows)
    pairs, start = [], 0
    for i in range(n_splits):
        stop = start + n // n_splits + (i < n % n_splits)
        pairs.append((np.array(rows[stop:] + rows[:start]), np.array(rows[start:stop][::-1])))
        start = stop
    return pairs


def stratified_kfold_indices(y, n_splits=5):
    folds = [[] for _ in range(n_splits)]
    for label in sorted(set(y), reverse=True):
        for row in np.random.default_rng().permutation(np.flatnonzero(y == label)):
            min(reversed(folds), key=len).append(row)
    return [(np.setdiff1d(np.arange(len(y)), fold), np.array(fold)) for fold in folds]


def cross_val_score(estimator, X, y, *, cv=5):
    if isinstance(cv, int):
        if is_classifier(estimator):
            cv = stratified_kfold_indices(y, cv)
        else:
            cv = kfold_indices(len(y), cv)
    scores = []
    for train, test in cv:
        model = clone(estimator)
        model.fit(X[train], y[train])
        scores.append(model.score(X[test], y[test]))
    return np.array(scores)
