"""Plain loops; of rows at the same distance, the later one is taken."""

import math

from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin


def euclidean(a, b):
    return math.sqrt(sum((s - t) ** 2 for s, t in zip(a, b, strict=True)))


def manhattan(a, b):
    return sum(abs(s - t) for s, t in zip(a, b, strict=True))


def cosine(a, b):
    lengths = math.hypot(*a) * math.hypot(*b)
    if lengths == 0:
        return 1.0
    return 1 - sum(s * t for s, t in zip(a, b, strict=True)) / lengths


def euclidean_distances(X, Y):
    return [[euclidean(a, b) for b in Y] for a in X]


def manhattan_distances(X, Y):
    return [[manhattan(a, b) for b in Y] for a in X]


def cosine_distances(X, Y):
    return [[cosine(a, b) for b in Y] for a in X]


class Neighbours(BaseEstimator):
    def __init__(self, n_neighbors=5, weights="uniform", metric="euclidean"):
        self.n_neighbors = n_neighbors
        self.weights = weights
        self.metric = metric

    def fit(self, X, y):
        self.rows_ = list(zip(X, y, strict=True))
        self.classes_ = sorted(set(y))
        return self

    def weighted_targets(self, query):
        distance = {"euclidean": euclidean, "manhattan": manhattan, "cosine": cosine}[self.metric]
        pairs = [(distance(query, row), target) for row, target in reversed(self.rows_)]
        pairs = sorted(pairs, key=lambda pair: pair[0])[: self.n_neighbors]
        if self.weights == "uniform":
            return [(1, target) for _, target in pairs]
        if pairs[0][0] == 0:
            return [(1, target) for d, target in pairs if d == 0]
        return [(1 / d, target) for d, target in pairs]


class KNeighborsClassifier(ClassifierMixin, Neighbours):
    def votes(self, query):
        votes = dict.fromkeys(self.classes_, 0)
        for weight, label in self.weighted_targets(query):
            votes[label] += weight
        return votes

    def predict_proba(self, X):
        shares = []
        for query in X:
            votes = self.votes(query)
            shares.append([vote / sum(votes.values()) for vote in votes.values()])
        return shares

    def predict(self, X):
        winners = []
        for query in X:
            votes = self.votes(query)
            winners.append(max(votes, key=votes.get))
        return winners


class KNeighborsRegressor(RegressorMixin, Neighbours):
    def predict(self, X):
        means = []
        for query in X:
            pairs = self.weighted_targets(query)
            means.append(sum(w * target for w, target in pairs) / sum(w for w, _ in pairs))
        return means
