"""Ridge as least squares with extra rows; proximal gradient descent in plain loops for the rest."""

import numpy as np
from sklearn.base import BaseEstimator, RegressorMixin


def dot(a, b):
    return sum(s * t for s, t in zip(a, b, strict=True))


def soft_threshold(z, threshold):
    if isinstance(z, np.ndarray):
        return [soft_threshold(value, threshold) for value in z]
    if z > threshold:
        return z - threshold
    if z < -threshold:
        return z + threshold
    return 0


class Plane(RegressorMixin, BaseEstimator):
    def __init__(self, alpha=1.0):
        self.alpha = alpha

    def descend(self, X, y, l1, l2):
        n, p = X.shape
        means = X.mean(axis=0)
        rows, targets = (X - means).tolist(), (y - y.mean()).tolist()
        step = 1 / (float(np.linalg.norm(rows, 2)) ** 2 / n + l2)
        w = [0.0] * p
        for _ in range(10_000):
            gradient = [l2 * weight for weight in w]
            for row, target in zip(rows, targets, strict=True):
                error = dot(row, w) - target
                for j in range(p):
                    gradient[j] += error * row[j] / n
            old, w = w, [soft_threshold(w[j] - step * gradient[j], step * l1) for j in range(p)]
            if all(abs(w[j] - old[j]) <= 1e-7 for j in range(p)):
                break
        self.coef_ = w
        self.intercept_ = y.mean() - dot(means, w)
        return self

    def predict(self, X):
        return [dot(row, self.coef_) + self.intercept_ for row in X]


class Ridge(Plane):
    def fit(self, X, y):
        extra = self.alpha**0.5 * np.eye(len(X[0]) + 1)[1:]
        rows = [[1.0, *row] for row in X] + extra.tolist()
        self.intercept_, *self.coef_ = np.linalg.pinv(rows) @ [*y, *[0] * len(extra)]
        return self


class Lasso(Plane):
    def fit(self, X, y):
        return self.descend(X, y, self.alpha, 0)


class ElasticNet(Plane):
    def __init__(self, alpha=1.0, l1_ratio=0.5):
        self.alpha = alpha
        self.l1_ratio = l1_ratio

    def fit(self, X, y):
        share = self.l1_ratio
        return self.descend(X, y, self.alpha * share, self.alpha * (1 - share))
