"""Plain loops; simplified SMO with random partners, and support vectors listed backwards."""

import math
import random
from operator import mul

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin


def dot(a, b):
    return sum(map(mul, a, b))


def table(function, X, Y):
    return [[float(function(x, z)) for z in (X if Y is None else Y)] for x in X]


def linear_kernel(X, Y=None):
    return table(dot, X, Y)


def polynomial_kernel(X, Y=None, degree=3, gamma=None, coef0=1):
    if gamma is None:
        gamma = 1 / len(X[0])
    return table(lambda x, z: (gamma * dot(x, z) + coef0) ** degree, X, Y)


def rbf_kernel(X, Y=None, gamma=None):
    if gamma is None:
        gamma = 1 / len(X[0])
    return table(lambda x, z: math.exp(-gamma * math.dist(x, z) ** 2), X, Y)


def is_valid_gram(K, tol=1e-8):
    slack = tol * max(abs(entry) for entry in K.flat)
    for i in range(len(K)):
        for j in range(i):
            if abs(K[i, j] - K[j, i]) > slack:
                return False
    return all(value >= -slack for value in np.linalg.eigvals((K + K.T) / 2).real)


def residuals(K, y, alpha):
    products = list(map(mul, alpha, y))
    return [y[i] - dot(K[i], products) for i in range(len(y))]


def simplified_smo(K, y, C):
    n = len(y)
    alpha, r, idle = [0.0] * n, list(y), 0
    for _ in range(2000):
        idle += 1
        for i in range(n):
            j = (i + random.randrange(1, n)) % n
            if y[i] == y[j]:
                low, high = max(0, alpha[i] + alpha[j] - C), min(C, alpha[i] + alpha[j])
            else:
                low, high = max(0, alpha[j] - alpha[i]), min(C, C + alpha[j] - alpha[i])
            eta = K[i][i] + K[j][j] - 2 * K[i][j]
            if eta <= 0:
                continue
            change = min(high, max(low, alpha[j] + y[j] * (r[j] - r[i]) / eta)) - alpha[j]
            if abs(change) > 1e-5:
                alpha[j] += change
                alpha[i] -= y[i] * y[j] * change
                r, idle = residuals(K, y, alpha), 0
        if idle == 60:
            break
    return alpha


def best_intercept(K, y, alpha):
    r = residuals(K, y, alpha)
    # The sum of hinges is piecewise linear in b, so it is least at one of its corners.
    return min(r, key=lambda b: sum(max(0, y[i] * (r[i] - b)) for i in range(len(y))))


class SVC(ClassifierMixin, BaseEstimator):
    def __init__(self, C=1.0, kernel="rbf", degree=3, gamma="scale", coef0=0.0):
        self.C = C
        self.kernel = kernel
        self.degree = degree
        self.gamma = gamma
        self.coef0 = coef0

    def gram(self, X):
        gamma = self.gamma
        if gamma == "auto":
            gamma = None
        elif gamma == "scale":
            gamma = 1 / len(X[0]) / np.var(self.X_)
        if self.kernel == "rbf":
            return rbf_kernel(X, self.X_, gamma)
        if self.kernel == "poly":
            return polynomial_kernel(X, self.X_, self.degree, gamma, self.coef0)
        return linear_kernel(X, self.X_)

    def fit(self, X, y):
        self.X_, self.classes_ = X, sorted(set(y))
        signs = [-1 if label == self.classes_[0] else 1 for label in y]
        K = self.gram(X)
        alpha = simplified_smo(K, signs, self.C)
        self.products_ = list(map(mul, alpha, signs))
        self.support_ = [i for i in reversed(range(len(X))) if alpha[i] > 0]
        self.support_vectors_ = [X[i] for i in self.support_]
        self.dual_coef_ = [[self.products_[i] for i in self.support_]]
        self.intercept_ = [best_intercept(K, signs, alpha)]
        return self

    def decision_function(self, X):
        return [dot(row, self.products_) + self.intercept_[0] for row in self.gram(X)]

    def predict(self, X):
        return [self.classes_[0 if score < 0 else 1] for score in self.decision_function(X)]
