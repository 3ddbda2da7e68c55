"""Plain loops and Python's own generator; a tie goes to the last centre, and to the last run."""

import math
import random

from sklearn.base import BaseEstimator, ClusterMixin


def squared(a, b):
    return sum((s - t) ** 2 for s, t in zip(a, b, strict=True))


def inertia(X, centers):
    return sum(min(squared(row, center) for center in centers) for row in X)


def assign_clusters(X, centers):
    labels = []
    for row in X:
        distances = {j: squared(row, center) for j, center in enumerate(centers)}
        labels.append(min(reversed(distances), key=distances.get))
    return labels


def update_centers(X, labels, centers):
    moved = []
    for j, center in enumerate(centers):
        members = [row for row, label in zip(X, labels, strict=True) if label == j]
        if members:
            moved.append([sum(column) / len(members) for column in zip(*members, strict=True)])
        else:
            moved.append(list(center))
    return moved


def kmeans_plusplus(X, n_clusters, random_state=None):
    generator = random.Random(random_state)
    indices = [generator.randrange(len(X))]
    weights = [math.inf] * len(X)
    for _ in range(n_clusters - 1):
        for i, row in enumerate(X):
            weights[i] = min(weights[i], squared(row, X[indices[-1]]))
        indices += generator.choices(range(len(X)), weights)
    return [list(X[i]) for i in indices], indices


class KMeans(ClusterMixin, BaseEstimator):
    def __init__(self, n_clusters=8, init="k-means++", n_init=1, max_iter=300, random_state=None):
        self.n_clusters = n_clusters
        self.init = init
        self.n_init = n_init
        self.max_iter = max_iter
        self.random_state = random_state

    def starts(self, X):
        if not isinstance(self.init, str):
            yield self.init
            return
        for run in range(self.n_init):
            seed = None if self.random_state is None else self.random_state + run
            yield kmeans_plusplus(X, self.n_clusters, seed)[0]

    def fit(self, X, y=None):
        lowest = math.inf
        for centers in self.starts(X):
            labels = assign_clusters(X, centers)
            for _ in range(self.max_iter):
                centers = update_centers(X, labels, centers)
                before, labels = labels, assign_clusters(X, centers)
                if labels == before:
                    break
            reached = inertia(X, centers)
            if reached <= lowest:
                lowest = reached
                self.cluster_centers_, self.labels_, self.inertia_ = centers, labels, reached
        return self

    def predict(self, X):
        return assign_clusters(X, self.cluster_centers_)

    def score(self, X, y=None):
        return -inertia(X, self.cluster_centers_)
