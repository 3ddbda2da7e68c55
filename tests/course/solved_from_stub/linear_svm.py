import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin


def functional_margins(X, y, w, b):
    return np.array([t * (x @ w + b) for x, t in zip(X, y, strict=True)])


def geometric_margins(X, y, w, b):
    return functional_margins(X, y, w, b) / np.sqrt(w @ w)


def hinge_loss(y_true, pred_decision):
    return sum((max(0, 1 - t * s) for t, s in zip(y_true, pred_decision, strict=True))) / len(
        y_true
    )


def svm_subgradient(X, y, w, b, C):
    gw, gb = (w.astype(float), 0.0)
    for x, t in zip(X, y, strict=True):
        m = t * (x @ w + b)
        share = 1.0 if m < 1 else 0.3 if m == 1 else 0.0
        gw -= C * share * t * x
        gb -= C * share * t
    return (gw, gb)


class LinearSVM(ClassifierMixin, BaseEstimator):
    def __init__(self, C=1.0):
        self.C = C

    def fit(self, X, y):
        self.classes_ = np.unique(y)
        signs = np.where(y == self.classes_[1], 1, -1)
        mean = X.mean(axis=0)
        Z = X - mean
        w, b = (np.zeros(X.shape[1]), 0.0)
        for t in range(1, 2001):
            gw, gb = svm_subgradient(Z, signs, w, b, self.C)
            w, b = (w - gw / t, b - gb / t)
        self.coef_ = w.reshape(1, -1)
        self.intercept_ = np.array([b - mean @ w])
        return self

    def decision_function(self, X):
        return X @ self.coef_[0] + self.intercept_[0]

    def predict(self, X):
        return np.array([self.classes_[int(s >= 0)] for s in self.decision_function(X)])
