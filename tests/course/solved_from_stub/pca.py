import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin


class PCA(TransformerMixin, BaseEstimator):
    def __init__(self, n_components=None, whiten=False):
        self.n_components = n_components
        self.whiten = whiten

    def fit(self, X, y=None):
        n, p = X.shape
        self.mean_ = X.mean(axis=0)
        values, vectors = np.linalg.eigh(np.atleast_2d(np.cov(X, rowvar=False)))
        values = np.maximum(values[::-1], 0)
        vectors = vectors[:, ::-1]
        ratios = values / values.sum()
        if self.n_components is None:
            k = min(n, p)
        elif self.n_components < 1:
            k, total = (0, 0.0)
            while k < min(n, p) and total <= self.n_components:
                total += ratios[k]
                k += 1
        else:
            k = self.n_components
        self.n_components_ = k
        self.components_ = vectors[:, :k].T
        self.explained_variance_ = values[:k]
        self.explained_variance_ratio_ = ratios[:k]
        self.singular_values_ = np.sqrt(values[:k] * (n - 1))
        return self

    def transform(self, X):
        Z = np.array([self.components_ @ (row - self.mean_) for row in X])
        if self.whiten:
            Z /= np.sqrt(self.explained_variance_)
        return Z

    def inverse_transform(self, Z):
        if self.whiten:
            Z = Z * np.sqrt(self.explained_variance_)
        return self.mean_ + Z @ self.components_
