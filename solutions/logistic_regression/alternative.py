"""Loops, and plain gradient descent from a random start; a tie goes to the largest label."""

import math

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin


def dot(a, b):
    return sum(s * t for s, t in zip(a, b, strict=True))


def squash(z):
    if z >= 0:
        return 1 / (1 + math.exp(-z))
    return math.exp(z) / (1 + math.exp(z))


def sigmoid(z):
    return [squash(value) for value in z]


def shares(row):
    top = max(row)
    powers = [math.exp(value - top) for value in row]
    return [power / sum(powers) for power in powers]


def softmax(Z):
    return [shares(row) for row in Z]


def logistic_loss(X, y, w, b, C=1.0):
    total = 0.0
    for row, label in zip(X, y, strict=True):
        z = dot(row, w) + b
        total += max(z, 0) - label * z + math.log1p(math.exp(-abs(z)))
    return C * total + 0.5 * dot(w, w)


def logistic_gradient(X, y, w, b, C=1.0):
    in_w, in_b = list(w), 0.0
    for row, label in zip(X, y, strict=True):
        error = C * (squash(dot(row, w) + b) - label)
        in_b += error
        for j, value in enumerate(row):
            in_w[j] += error * value
    return in_w, in_b


class LogisticRegression(ClassifierMixin, BaseEstimator):
    def __init__(self, C=1.0):
        self.C = C

    def fit(self, X, y):
        C = self.C
        self.classes_ = sorted(set(y))
        modelled = self.classes_[1:] if len(self.classes_) == 2 else self.classes_
        targets = np.array([[float(label == c) for c in modelled] for label in y])
        step = 1 / (1 + C * np.linalg.norm([[*row, 1] for row in X], 2) ** 2 / 2)
        W = np.random.default_rng().normal(0, 0.01, (len(modelled), len(X[0])))
        b = np.ones(len(modelled))
        for _ in range(20_000):
            powers = np.exp(X @ W.T + b)
            totals = 1 + powers if len(modelled) == 1 else powers.sum(axis=1)[:, None]
            errors = C * (powers / totals - targets)
            slope_W, slope_b = errors.T @ X + W, errors.sum(axis=0)
            if abs(slope_W).max() <= 1e-4 and abs(slope_b).max() <= 1e-4:
                break
            W, b = W - step * slope_W, b - step * slope_b
        self.coef_, self.intercept_ = W, b
        return self

    def scores(self, row):
        return [dot(row, w) + b for w, b in zip(self.coef_, self.intercept_, strict=True)]

    def decision_function(self, X):
        return [self.scores(row)[0] if len(self.coef_) == 1 else self.scores(row) for row in X]

    def predict_proba(self, X):
        if len(self.coef_) == 1:
            return [[1 - q, q] for q in sigmoid(self.decision_function(X))]
        return softmax(self.decision_function(X))

    def predict(self, X):
        return [max(zip(row, self.classes_, strict=True))[1] for row in self.predict_proba(X)]
