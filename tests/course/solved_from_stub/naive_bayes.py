import math
import statistics

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin


def log_normal(x, mean, variance):
    return -((x - mean) ** 2) / (2 * variance) - math.log(2 * math.pi * variance) / 2


def gaussian_log_density(sample, x):
    return log_normal(x, sample.mean(), sample.var())


def laplace_log_density(sample, x):
    centre = statistics.median(sample.tolist())
    scale = np.mean(abs(sample - centre))
    return -abs(x - centre) / scale - math.log(2 * scale)


def exponential_log_density(sample, x):
    scale = sample.mean()
    return np.array([-v / scale - math.log(scale) if v >= 0 else -math.inf for v in x])


def kde_log_density(sample, x, bandwidth=1.0):
    total = np.full(len(x), -np.inf)
    for value in sample:
        total = np.logaddexp(total, log_normal(x, value, bandwidth**2))
    return total - math.log(len(sample))


class BaseNB(ClassifierMixin, BaseEstimator):
    def predict(self, X):
        return np.array([self.classes_[np.argmax(row)] for row in self.predict_proba(X)])

    def predict_log_proba(self, X):
        joint = self.predict_joint_log_proba(X)
        return np.array([row - np.logaddexp.reduce(row) for row in joint])

    def predict_proba(self, X):
        return np.exp(self.predict_log_proba(X))


class GaussianNB(BaseNB):
    def __init__(self, priors=None, var_smoothing=1e-9):
        self.priors = priors
        self.var_smoothing = var_smoothing

    def fit(self, X, y):
        self.classes_ = np.array(sorted(set(y)))
        shares = [np.mean(y == c) for c in self.classes_]
        self.class_prior_ = np.array(shares) if self.priors is None else self.priors
        epsilon = self.var_smoothing * max(column.var() for column in X.T)
        self.theta_ = np.array([X[y == c].mean(axis=0) for c in self.classes_])
        self.var_ = np.array([X[y == c].var(axis=0) + epsilon for c in self.classes_])
        return self

    def predict_joint_log_proba(self, X):
        joint = np.zeros((len(X), len(self.classes_)))
        for i, row in enumerate(X):
            for c, prior in enumerate(self.class_prior_):
                joint[i, c] = math.log(prior)
                for j, value in enumerate(row):
                    joint[i, c] += log_normal(value, self.theta_[c, j], self.var_[c, j])
        return joint


class NaiveBayes(BaseNB):
    def __init__(self, densities):
        self.densities = densities

    def fit(self, X, y):
        self.classes_, counts = np.unique(y, return_counts=True)
        self.class_prior_ = counts / len(y)
        self.rows = {c: X[y == c] for c in self.classes_}
        return self

    def predict_joint_log_proba(self, X):
        joint = np.tile(np.log(self.class_prior_), (len(X), 1))
        for i in range(len(X)):
            for c, label in enumerate(self.classes_):
                for j, density in enumerate(self.densities):
                    joint[i, c] += density(self.rows[label][:, j], X[i : i + 1, j])[0]
        return joint
