import numpy as np
from sklearn.base import BaseEstimator, RegressorMixin


class Ridge(RegressorMixin, BaseEstimator):
    def __init__(self, alpha=1.0):
        self.alpha = alpha

    def fit(self, X, y):
        A = np.column_stack([np.ones(len(X)), X])
        D = np.eye(A.shape[1])
        D[0, 0] = 0
        theta = np.linalg.inv(A.T @ A + self.alpha * D) @ A.T @ y
        self.intercept_, self.coef_ = theta[0], theta[1:]
        return self

    def predict(self, X):
        return X @ self.coef_ + self.intercept_


def soft_threshold(z, threshold):
    return np.where(z > threshold, z - threshold, np.where(z < -threshold, z + threshold, 0))


def descend(X, y, l1, l2):
    n, p = X.shape
    Xc, yc = X - X.mean(axis=0), y - y.mean()
    w = np.zeros(p)
    for _ in range(10_000):
        old = w.copy()
        for j in reversed(range(p)):
            curvature = Xc[:, j] @ Xc[:, j] / n + l2
            if curvature == 0:
                continue
            partial = yc - sum(Xc[:, k] * w[k] for k in range(p) if k != j)
            w[j] = soft_threshold(Xc[:, j] @ partial / n, l1) / curvature
        if np.max(np.abs(w - old)) <= 1e-7:
            break
    return w, np.mean(y - X @ w)


class Lasso(RegressorMixin, BaseEstimator):
    def __init__(self, alpha=1.0):
        self.alpha = alpha

    def fit(self, X, y):
        self.coef_, self.intercept_ = descend(X, y, self.alpha, 0)
        return self

    def predict(self, X):
        return X @ self.coef_ + self.intercept_


class ElasticNet(RegressorMixin, BaseEstimator):
    def __init__(self, alpha=1.0, l1_ratio=0.5):
        self.alpha = alpha
        self.l1_ratio = l1_ratio

    def fit(self, X, y):
        l1, l2 = self.alpha * self.l1_ratio, self.alpha * (1 - self.l1_ratio)
        self.coef_, self.intercept_ = descend(X, y, l1, l2)
        return self

    def predict(self, X):
        return X @ self.coef_ + self.intercept_
