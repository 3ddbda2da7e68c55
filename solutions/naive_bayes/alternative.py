"""Plain loops, one point at a time; sums of exponentials are shifted by their largest term."""

import math

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin


def average(values):
    return sum(values) / len(values)


def spread(values):
    centre = average(values)
    return sum((value - centre) ** 2 for value in values) / len(values)


def bell(point, centre, deviation):
    return -(((point - centre) / deviation) ** 2) / 2 - math.log(deviation * math.sqrt(math.tau))


def log_of_sum(logs):
    top = max(logs)
    return top + np.log(sum(math.exp(value - top) for value in logs))


def gaussian_log_density(sample, x):
    return np.array([bell(point, average(sample), math.sqrt(spread(sample))) for point in x])


def laplace_log_density(sample, x):
    ordered, n = sorted(sample), len(sample)
    centre = (ordered[(n - 1) // 2] + ordered[n // 2]) / 2
    scale = average([abs(value - centre) for value in sample])
    return np.array([math.log(0.5 / scale) - abs(point - centre) / scale for point in x])


def exponential_log_density(sample, x):
    rate = len(sample) / sum(sample)
    return np.array([-math.inf if point < 0 else math.log(rate) - rate * point for point in x])


def kde_log_density(sample, x, bandwidth=1.0):
    result = []
    for point in x:
        bumps = [bell(point, value, bandwidth) for value in sample]
        result.append(log_of_sum(bumps) + math.log(1 / len(sample)))
    return np.array(result)


class BaseNB(ClassifierMixin, BaseEstimator):
    def predict(self, X):
        rows = self.predict_joint_log_proba(X).tolist()
        return [self.classes_[row.index(max(row))] for row in rows]

    def predict_log_proba(self, X):
        joint = self.predict_joint_log_proba(X)
        for row in joint:
            row -= log_of_sum(row)
        return joint

    def predict_proba(self, X):
        return [[math.exp(value) for value in row] for row in self.predict_log_proba(X)]


class GaussianNB(BaseNB):
    def __init__(self, priors=None, var_smoothing=1e-9):
        self.priors = priors
        self.var_smoothing = var_smoothing

    def fit(self, X, y):
        self.classes_ = sorted(set(y))
        self.class_prior_, self.theta_, self.var_ = [], [], []
        extra = self.var_smoothing * max(spread(column) for column in X.T)
        for label in self.classes_:
            columns = X[y == label].T
            self.class_prior_.append(average(y == label))
            self.theta_.append([average(column) for column in columns])
            self.var_.append([spread(column) + extra for column in columns])
        if self.priors is not None:
            self.class_prior_ = list(self.priors)
        return self

    def predict_joint_log_proba(self, X):
        joint = np.zeros((len(X), len(self.classes_)))
        for i, c in np.ndindex(joint.shape):
            joint[i, c] = math.log(self.class_prior_[c])
            for j in range(X.shape[1]):
                joint[i, c] += bell(X[i, j], self.theta_[c][j], math.sqrt(self.var_[c][j]))
        return joint


class NaiveBayes(BaseNB):
    def __init__(self, densities):
        self.densities = densities

    def fit(self, X, y):
        self.X_, self.y_ = X, y
        self.classes_ = sorted(set(y))
        self.class_prior_ = [list(y).count(label) / len(y) for label in self.classes_]
        return self

    def predict_joint_log_proba(self, X):
        table = []
        for query in X:
            scores = [math.log(share) for share in self.class_prior_]
            for c, label in enumerate(self.classes_):
                for j, value in enumerate(query):
                    sample = self.X_[self.y_ == label, j]
                    scores[c] += self.densities[j](sample, np.array([value]))[0]
            table.append(scores)
        return np.array(table)
