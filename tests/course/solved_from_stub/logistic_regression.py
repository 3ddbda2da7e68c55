import math

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin


def sigmoid(z):
    return np.array(
        [1 / (1 + math.exp(-t)) if t >= 0 else math.exp(t) / (1 + math.exp(t)) for t in z]
    )


def softmax(Z):
    rows = []
    for row in Z:
        e = np.exp(row - max(row))
        rows.append(e / sum(e))
    return np.array(rows)


def logistic_loss(X, y, w, b, C=1.0):
    total = 0
    for row, label in zip(X, y, strict=True):
        z = row @ w + b
        total += max(z, 0) - label * z + math.log(1 + math.exp(-abs(z)))
    return C * total + w @ w / 2


def logistic_gradient(X, y, w, b, C=1.0):
    error = sigmoid(X @ w + b) - y
    return [C * X.T @ error + w, C * error.sum()]


class LogisticRegression(ClassifierMixin, BaseEstimator):
    def __init__(self, C=1.0):
        self.C = C

    def fit(self, X, y):
        self.classes_ = np.array(sorted(set(y)))
        K = len(self.classes_)
        A = np.column_stack([X, np.ones(len(X))])
        step = 1 / (1 + self.C * np.linalg.eigvalsh(A.T @ A).max() / 2)
        Y = np.array([[label == c for c in self.classes_] for label in y], dtype=int)
        W = np.zeros((1 if K == 2 else K, X.shape[1]))
        b = np.zeros(len(W))
        for _ in range(20_000):
            if K == 2:
                in_w, in_b = logistic_gradient(X, Y[:, 1], W[0], b[0], self.C)
            else:
                error = softmax(X @ W.T + b) - Y
                in_w, in_b = self.C * error.T @ X + W, self.C * error.sum(axis=0)
            if max(np.abs(in_w).max(), np.abs(in_b).max()) <= 1e-4:
                break
            W -= step * in_w
            b -= step * in_b
        self.coef_, self.intercept_ = W, b
        return self

    def decision_function(self, X):
        scores = X @ self.coef_.T + self.intercept_
        return scores[:, 0] if len(self.classes_) == 2 else scores

    def predict(self, X):
        return self.classes_[::-1][self.predict_proba(X)[:, ::-1].argmax(axis=1)]

    def predict_proba(self, X):
        scores = self.decision_function(X)
        if len(self.classes_) == 2:
            p = sigmoid(scores)
            return np.column_stack([1 - p, p])
        return softmax(scores)
