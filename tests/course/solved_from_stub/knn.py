import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin


def euclidean_distances(X, Y):
    squares = (X**2).sum(axis=1)[:, None] - 2 * X @ Y.T + (Y**2).sum(axis=1)
    return np.sqrt(np.maximum(squares, 0))


def manhattan_distances(X, Y):
    return np.array([[sum(abs(a - b)) for b in Y] for a in X])


def cosine_distances(X, Y):
    result = np.ones((len(X), len(Y)))
    for i, a in enumerate(X):
        for j, b in enumerate(Y):
            if a.any() and b.any():
                result[i, j] = 1 - a @ b / (np.linalg.norm(a) * np.linalg.norm(b))
    return result


METRICS = {
    "euclidean": euclidean_distances,
    "manhattan": manhattan_distances,
    "cosine": cosine_distances,
}


def neighbours(model, X):
    for distances in METRICS[model.metric](X, model.rows):
        order = sorted(range(len(distances)), key=lambda j: (distances[j], -j))
        near = order[: model.n_neighbors]
        d = distances[near]
        if model.weights == "uniform":
            weights = np.ones(len(d))
        elif (d == 0).any():
            weights = (d == 0) * 1.0
        else:
            weights = 1 / d
        yield model.targets[near], weights


class KNeighborsClassifier(ClassifierMixin, BaseEstimator):
    def __init__(self, n_neighbors=5, weights="uniform", metric="euclidean"):
        self.n_neighbors = n_neighbors
        self.weights = weights
        self.metric = metric

    def fit(self, X, y):
        self.rows, self.targets = X, y
        self.classes_ = sorted(set(y))
        return self

    def predict_proba(self, X):
        return np.array(
            [[w[y == c].sum() / w.sum() for c in self.classes_] for y, w in neighbours(self, X)]
        )

    def predict(self, X):
        return np.array([self.classes_[np.argmax(row)] for row in self.predict_proba(X)])


class KNeighborsRegressor(RegressorMixin, BaseEstimator):
    def __init__(self, n_neighbors=5, weights="uniform", metric="euclidean"):
        self.n_neighbors = n_neighbors
        self.weights = weights
        self.metric = metric

    def fit(self, X, y):
        self.rows, self.targets = X, y
        return self

    def predict(self, X):
        return np.array([np.average(y, weights=w) for y, w in neighbours(self, X)])
