import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin


def linear_kernel(X, Y=None):
    Y = X if Y is None else Y
    return np.array([[x @ z for z in Y] for x in X])


def polynomial_kernel(X, Y=None, degree=3, gamma=None, coef0=1):
    gamma = 1 / X.shape[1] if gamma is None else gamma
    return (gamma * linear_kernel(X, Y) + coef0) ** degree


def rbf_kernel(X, Y=None, gamma=None):
    Y = X if Y is None else Y
    gamma = 1 / X.shape[1] if gamma is None else gamma
    return np.array([[np.exp(-gamma * np.sum((x - z) ** 2)) for z in Y] for x in X])


def is_valid_gram(K, tol=1e-08):
    slack = tol * np.abs(K).max()
    if np.abs(K - K.T).max() > slack:
        return False
    return np.linalg.eigvals(K).real.min() >= -slack


class SVC(ClassifierMixin, BaseEstimator):
    def __init__(self, C=1.0, kernel="rbf", degree=3, gamma="scale", coef0=0.0):
        self.C = C
        self.kernel = kernel
        self.degree = degree
        self.gamma = gamma
        self.coef0 = coef0

    def fit(self, X, y):
        self.classes_ = np.unique(y)
        t = np.where(y == self.classes_[1], 1.0, -1.0)
        n, p = X.shape
        self._gamma = self.gamma
        if self.gamma == "auto":
            self._gamma = 1 / p
        elif self.gamma == "scale":
            self._gamma = 1 / (p * X.var())
        K, C = (self._gram(X, X), self.C)
        rng = np.random.default_rng(np.random.randint(2**31))
        a, b, passes = (np.zeros(n), 0.0, 0)
        while passes < 20:
            changed = 0
            for i in range(n):
                Ei = a * t @ K[i] + b - t[i]
                if not (t[i] * Ei < -0.001 and a[i] < C or (t[i] * Ei > 0.001 and a[i] > 0)):
                    continue
                j = (i + rng.integers(1, n)) % n
                Ej = a * t @ K[j] + b - t[j]
                if t[i] != t[j]:
                    L, H = (max(0, a[j] - a[i]), min(C, C + a[j] - a[i]))
                else:
                    L, H = (max(0, a[i] + a[j] - C), min(C, a[i] + a[j]))
                eta = 2 * K[i, j] - K[i, i] - K[j, j]
                if L == H or eta >= 0:
                    continue
                dj = min(H, max(L, a[j] - t[j] * (Ei - Ej) / eta)) - a[j]
                if abs(dj) < 1e-05:
                    continue
                di = -t[i] * t[j] * dj
                a[i] += di
                a[j] += dj
                b1 = b - Ei - t[i] * di * K[i, i] - t[j] * dj * K[i, j]
                b2 = b - Ej - t[i] * di * K[i, j] - t[j] * dj * K[j, j]
                b = b1 if 0 < a[i] < C else b2 if 0 < a[j] < C else (b1 + b2) / 2
                changed += 1
            passes = 0 if changed else passes + 1
        g = K @ (a * t)
        b = min(t - g, key=lambda c: np.maximum(0, 1 - t * (g + c)).sum())
        self.support_ = np.flatnonzero(a > 1e-08)[::-1]
        self.support_vectors_ = X[self.support_]
        self.dual_coef_ = (a * t)[self.support_][None, :]
        self.intercept_ = np.array([b])
        return self

    def decision_function(self, X):
        return self._gram(X, self.support_vectors_) @ self.dual_coef_[0] + self.intercept_[0]

    def predict(self, X):
        return np.where(self.decision_function(X) >= 0, self.classes_[1], self.classes_[0])

    def _gram(self, X, Y):
        if self.kernel == "linear":
            return linear_kernel(X, Y)
        if self.kernel == "poly":
            return polynomial_kernel(X, Y, self.degree, self._gamma, self.coef0)
        return rbf_kernel(X, Y, self._gamma)
