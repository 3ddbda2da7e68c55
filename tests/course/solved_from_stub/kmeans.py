import numpy as np
from sklearn.base import BaseEstimator, ClusterMixin


def assign_clusters(X, centers):
    labels = []
    for row in X:
        distances = np.linalg.norm(centers - row, axis=1)
        labels.append(np.flatnonzero(distances == distances.min())[-1])
    return np.array(labels)


def update_centers(X, labels, centers):
    new = []
    for j in range(len(centers)):
        rows = X[labels == j]
        new.append(rows.mean(axis=0) if len(rows) else centers[j])
    return np.array(new, dtype=float)


def kmeans_plusplus(X, n_clusters, random_state=None):
    rng = np.random.RandomState(random_state)
    indices = [rng.randint(len(X))]
    while len(indices) < n_clusters:
        weights = np.min([((X - X[i]) ** 2).sum(axis=1) for i in indices], axis=0)
        indices.append(int(np.argmax(np.cumsum(weights) > rng.rand() * weights.sum())))
    return (X[indices], indices)


class KMeans(ClusterMixin, BaseEstimator):
    def __init__(self, n_clusters=8, init="k-means++", n_init=1, max_iter=300, random_state=None):
        self.n_clusters = n_clusters
        self.init = init
        self.n_init = n_init
        self.max_iter = max_iter
        self.random_state = random_state

    def fit(self, X, y=None):
        if isinstance(self.init, str):
            seeds = [
                None if self.random_state is None else self.random_state + i
                for i in range(self.n_init)
            ]
            starts = [kmeans_plusplus(X, self.n_clusters, seed)[0] for seed in seeds]
        else:
            starts = [self.init]
        best = np.inf
        for centers in starts:
            for _ in range(self.max_iter):
                old, centers = (centers, update_centers(X, assign_clusters(X, centers), centers))
                if np.array_equal(old, centers):
                    break
            labels = assign_clusters(X, centers)
            inertia = ((X - centers[labels]) ** 2).sum()
            if inertia <= best:
                best = inertia
                self.cluster_centers_, self.labels_, self.inertia_ = (centers, labels, inertia)
        return self

    def predict(self, X):
        return assign_clusters(X, self.cluster_centers_)

    def score(self, X, y=None):
        return -((X - self.cluster_centers_[self.predict(X)]) ** 2).sum()
