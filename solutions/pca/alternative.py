"""Eigenvectors of the covariance matrix, and plain loops; each first loading is made negative."""

import math

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin


class PCA(TransformerMixin, BaseEstimator):
    def __init__(self, n_components=None, whiten=False):
        self.n_components = n_components
        self.whiten = whiten

    def how_many(self, variances):
        if self.n_components is None:
            return len(variances)
        if isinstance(self.n_components, int):
            return self.n_components
        count = 0
        while sum(variances[:count]) <= self.n_components * sum(variances):
            count += 1
        return count

    def fit(self, X, y=None):
        n, p = X.shape
        self.mean_ = [sum(column) / n for column in X.T]
        scatter = np.zeros((p, p))
        for row in X:
            offset = row - self.mean_
            scatter += np.outer(offset, offset)
        values, vectors = np.linalg.eigh(scatter)
        order = sorted(range(p), key=lambda j: -values[j])[:n]
        squares = [max(values[j], 0.0) for j in order]
        k = self.n_components_ = self.how_many(squares)
        directions = [vectors[:, j] for j in order[:k]]
        self.components_ = [-v if v[0] > 0 else v for v in directions]
        self.singular_values_ = [math.sqrt(square) for square in squares[:k]]
        self.explained_variance_ = [square / (n - 1) for square in squares[:k]]
        self.explained_variance_ratio_ = [square / sum(squares) for square in squares[:k]]
        return self

    def unit(self, j):
        return math.sqrt(self.explained_variance_[j]) if self.whiten else 1

    def transform(self, X):
        scores = []
        for row in X:
            centred = row - self.mean_
            scores.append([centred @ v / self.unit(j) for j, v in enumerate(self.components_)])
        return scores

    def inverse_transform(self, Z):
        rows = []
        for scores in Z:
            row = np.array(self.mean_)
            for j, score in enumerate(scores):
                row += score * self.unit(j) * self.components_[j]
            rows.append(row)
        return rows
