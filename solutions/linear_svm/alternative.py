"""Plain loops; descent with steps of 1 / t, and rows on the corner count as inside the margin."""

import math
from operator import mul

from sklearn.base import BaseEstimator, ClassifierMixin


def dot(a, b):
    return sum(map(mul, a, b))


def functional_margins(X, y, w, b):
    return [y[i] * (dot(X[i], w) + b) for i in range(len(X))]


def geometric_margins(X, y, w, b):
    return [margin / math.hypot(*w) for margin in functional_margins(X, y, w, b)]


def hinge_loss(y_true, pred_decision):
    total = 0
    for i in range(len(y_true)):
        total += max(0, 1 - y_true[i] * pred_decision[i])
    return total / len(y_true)


def svm_subgradient(X, y, w, b, C):
    for_w, for_b = list(w), 0
    for row, sign in zip(X, y, strict=True):
        margin = sign * (dot(row, w) + b)
        if margin <= 1:
            push = C * sign
            for_b -= push
            for k in range(len(w)):
                for_w[k] -= push * row[k]
    return for_w, for_b


class LinearSVM(ClassifierMixin, BaseEstimator):
    def __init__(self, C=1.0):
        self.C = C

    def fit(self, X, y):
        self.classes_ = sorted(set(y))
        signs = [-1 if label == self.classes_[0] else 1 for label in y]
        means = X.mean(axis=0)
        rows = (X - means).tolist()
        w, b = [0.0] * len(means), 0.0
        for t in range(1, 2001):
            for_w, for_b = svm_subgradient(rows, signs, w, b, self.C)
            w = [w[k] - for_w[k] / t for k in range(len(w))]
            b -= for_b / t
        self.coef_ = [w]
        self.intercept_ = [b - dot(w, means)]
        return self

    def decision_function(self, X):
        return [dot(row, self.coef_[0]) + self.intercept_[0] for row in X]

    def predict(self, X):
        return [self.classes_[0 if score < 0 else 1] for score in self.decision_function(X)]
