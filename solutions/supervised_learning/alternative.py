"""Plain loops and Python's own generator; stratified folds are filled smallest first."""

import copy
import math
import random

import numpy as np
from sklearn.base import (
    BaseEstimator,
    ClassifierMixin,
    RegressorMixin,
    TransformerMixin,
    is_classifier,
)


class DummyRegressor(RegressorMixin, BaseEstimator):
    def fit(self, X, y):
        self.constant_ = sum(y) / len(y)
        return self

    def predict(self, X):
        return [self.constant_ for _ in X]


class DummyClassifier(ClassifierMixin, BaseEstimator):
    def fit(self, X, y):
        self.seen_ = list(y)
        self.classes_ = sorted(set(y))
        self.class_prior_ = [self.seen_.count(label) / len(y) for label in self.classes_]
        return self

    def predict(self, X):
        winner = max(self.classes_, key=self.seen_.count)
        return [winner] * len(X)

    def predict_proba(self, X):
        return [self.class_prior_] * len(X)


class StandardScaler(TransformerMixin, BaseEstimator):
    def fit(self, X, y=None):
        self.mean_, self.scale_ = [], []
        for column in X.T.tolist():
            mean = sum(column) / len(column)
            deviation = math.sqrt(sum((x - mean) ** 2 for x in column) / len(column))
            self.mean_.append(mean)
            self.scale_.append(1 if len(set(column)) == 1 else deviation)
        return self

    def transform(self, X):
        result = np.zeros(X.shape)
        for i in range(X.shape[0]):
            for j in range(X.shape[1]):
                result[i, j] = (X[i, j] - self.mean_[j]) / self.scale_[j]
        return result


def train_test_split(X, y, *, test_size=0.25, random_state=None, shuffle=True):
    pairs = list(zip(X, y, strict=True))
    if shuffle:
        random.Random(random_state).shuffle(pairs)
    rows = np.array([row for row, _ in pairs])
    targets = np.array([target for _, target in pairs])
    cut = len(pairs) - math.ceil(len(pairs) * test_size)
    return [rows[:cut], rows[cut:], targets[:cut], targets[cut:]]


def kfold_indices(n, n_splits=5, *, shuffle=False, random_state=None):
    order = list(range(n))
    if shuffle:
        order = random.Random(random_state).sample(order, n)
    start = 0
    for i in range(n_splits):
        stop = start + n // n_splits + (i < n % n_splits)
        yield order[stop:] + order[:start], order[start:stop]
        start = stop


def stratified_kfold_indices(y, n_splits=5):
    folds = [[] for _ in range(n_splits)]
    for label in sorted(set(y), reverse=True):
        members = [i for i in range(len(y)) if y[i] == label]
        random.shuffle(members)
        folds.sort(key=len)
        for turn, row in enumerate(members):
            folds[turn % n_splits].append(row)
    return [[[i for i in range(len(y)) if i not in fold], fold] for fold in folds]


def cross_val_score(estimator, X, y, *, cv=5):
    if type(cv) is int and is_classifier(estimator):
        cv = stratified_kfold_indices(y, cv)
    elif type(cv) is int:
        cv = kfold_indices(len(X), cv)
    scores = []
    for seen, unseen in cv:
        model = copy.deepcopy(estimator)
        model.fit(X[seen], y[seen])
        scores.append(model.score(X[unseen], y[unseen]))
    return scores
