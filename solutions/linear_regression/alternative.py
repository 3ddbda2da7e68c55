"""Loops and the normal equations; the Huber scale is found by bisection, and the fit is centred."""

import numpy as np
from sklearn.base import BaseEstimator, RegressorMixin


def dot(a, b):
    return sum(s * t for s, t in zip(a, b, strict=True))


class Plane(RegressorMixin, BaseEstimator):
    def predict(self, X):
        return [dot(row, self.coef_) + self.intercept_ for row in X]


class LinearRegression(Plane):
    def fit(self, X, y):
        design = np.array([[1.0, *row] for row in X])
        solution = np.linalg.pinv(design.T @ design) @ (design.T @ y)
        self.intercept_, *self.coef_ = solution
        return self


def mse(X, y, w):
    return sum((dot(row, w) - target) ** 2 for row, target in zip(X, y, strict=True)) / len(y)


def mse_gradient(X, y, w):
    gradient = [0.0] * len(w)
    for row, target in zip(X, y, strict=True):
        error = dot(row, w) - target
        for j, value in enumerate(row):
            gradient[j] += 2 * error * value / len(y)
    return gradient


def gradient_descent(X, y, learning_rate=0.01, n_steps=1000):
    w = [0.0] * len(X[0])
    losses = []
    for _ in range(n_steps):
        losses.append(mse(X, y, w))
        gradient = mse_gradient(X, y, w)
        for j in range(len(w)):
            w[j] -= learning_rate * gradient[j]
    return [w, [*losses, mse(X, y, w)]]


def ols_covariance(X, y, noise_variance=None):
    estimator = np.linalg.pinv(X)
    if noise_variance is None:
        noise_variance = mse(X, y, estimator @ y) * len(y) / (len(y) - len(estimator))
    return [[noise_variance * dot(a, b) for b in estimator] for a in estimator]


class HuberRegressor(Plane):
    def __init__(self, epsilon=1.35, alpha=0.0001):
        self.epsilon = epsilon
        self.alpha = alpha

    def best_scale(self, residuals):
        low, high = 0.0, max(abs(r) for r in residuals)
        for _ in range(30):
            middle = (low + high) / 2
            if np.minimum((residuals / middle) ** 2, self.epsilon**2).sum() > len(residuals):
                low = middle
            else:
                high = middle
        return high

    def fit(self, X, y):
        weights = [1.0] * len(y)
        residuals = np.inf
        for _ in range(500):
            x_mean, y_mean = weights @ X / sum(weights), dot(weights, y) / sum(weights)
            matrix, vector = self.alpha * np.eye(len(x_mean)), np.zeros(len(x_mean))
            for weight, row, target in zip(weights, X - x_mean, y - y_mean, strict=True):
                matrix += weight * row[:, None] * row
                vector += weight * row * target
            self.coef_ = np.linalg.inv(matrix) @ vector
            self.intercept_ = y_mean - dot(x_mean, self.coef_)
            earlier, residuals = residuals, y - X @ self.coef_ - self.intercept_
            self.scale_ = self.best_scale(residuals)
            if max(abs(residuals - earlier)) < 1e-5 * self.scale_:
                break
            bend = self.epsilon * self.scale_
            weights = [
                1 / self.scale_ if abs(r) < bend else self.epsilon / abs(r) for r in residuals
            ]
        return self
