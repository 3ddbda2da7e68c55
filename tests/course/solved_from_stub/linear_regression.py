import numpy as np
from sklearn.base import BaseEstimator, RegressorMixin


class LinearRegression(RegressorMixin, BaseEstimator):
    def fit(self, X, y):
        A = np.column_stack([np.ones(len(X)), X])
        theta = np.linalg.pinv(A) @ y
        self.intercept_, self.coef_ = theta[0], theta[1:]
        return self

    def predict(self, X):
        return X @ self.coef_ + self.intercept_


def mse_gradient(X, y, w):
    total = np.zeros(len(w))
    for row, target in zip(X, y, strict=True):
        total += 2 * (row @ w - target) * row
    return total / len(X)


def gradient_descent(X, y, learning_rate=0.01, n_steps=1000):
    w = np.zeros(X.shape[1])
    losses = [np.mean(y**2)]
    for _ in range(n_steps):
        w -= learning_rate * mse_gradient(X, y, w)
        losses.append(np.mean((X @ w - y) ** 2))
    return w, np.array(losses)


def ols_covariance(X, y, noise_variance=None):
    n, p = X.shape
    inverse = np.linalg.inv(X.T @ X)
    if noise_variance is None:
        residuals = y - X @ inverse @ X.T @ y
        noise_variance = residuals @ residuals / (n - p)
    return noise_variance * inverse


class HuberRegressor(RegressorMixin, BaseEstimator):
    def __init__(self, epsilon=1.35, alpha=0.0001):
        self.epsilon = epsilon
        self.alpha = alpha

    def fit(self, X, y):
        A = np.column_stack([X, np.ones(len(X))])
        penalty = np.diag([self.alpha] * X.shape[1] + [0])
        theta = np.linalg.pinv(A) @ y
        s = np.sqrt(np.mean((y - A @ theta) ** 2))
        for _ in range(500):
            r = y - A @ theta
            s = np.sqrt(np.mean([min(e**2, (self.epsilon * s) ** 2) for e in r]))
            V = np.diag([1 / max(s, abs(e) / self.epsilon) for e in r])
            theta = np.linalg.inv(A.T @ V @ A + penalty) @ A.T @ V @ y
        self.coef_, self.intercept_, self.scale_ = theta[:-1], theta[-1], s
        return self

    def predict(self, X):
        return X @ self.coef_ + self.intercept_
