"""k nearest neighbours: predict from the training rows closest to the query.

Both estimators share these rules.

- `metric` is "euclidean", "manhattan" or "cosine", as the three functions below define them.
- The neighbours of a query are the `n_neighbors` training rows nearest to it. Where rows at the
  same distance compete for the last places, any of them may be taken.
- With `weights="uniform"` every neighbour has weight 1. With `weights="distance"` its weight is
  1 / distance, except that if some neighbours are at distance 0, those have weight 1 and the
  others weight 0.
- `fit` returns `self`, and a second `fit` forgets the first.

Arrays may hold integers. `n_neighbors` may equal the number of training rows, but not exceed it.
"""

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin


def euclidean_distances(X, Y):
    """Distances sqrt(sum_j (X[a, j] - Y[b, j])^2) between each row a of X and row b of Y.

    X has shape (n, p) and Y shape (m, p). Returns shape (n, m). Equal rows must come out at
    distance 0, or within 1e-6 of it; never NaN.

    >>> euclidean_distances(np.array([[0, 0], [3, 4]]), np.array([[3, 4]]))
    array([[5.],
           [0.]])
    """
    ### BEGIN SOLUTION
    return np.sqrt(((X[:, None] - Y) ** 2).sum(axis=2))
    ### END SOLUTION


def manhattan_distances(X, Y):
    """Distances sum_j |X[a, j] - Y[b, j]|, with shapes as in `euclidean_distances`.

    >>> manhattan_distances(np.array([[0.0, 0.0]]), np.array([[3.0, -4.0], [1.0, 1.0]]))
    array([[7., 2.]])
    """
    ### BEGIN SOLUTION
    return np.abs(X[:, None] - Y).sum(axis=2)
    ### END SOLUTION


def cosine_distances(X, Y):
    """Distances 1 - x.y / (|x| |y|), with shapes as in `euclidean_distances`.

    A row of zeros is at distance 1 from every row, itself included.

    >>> cosine_distances(np.array([[1, 0], [0, 0]]), np.array([[5, 0], [0, 2], [-1, 0]]))
    array([[0., 1., 2.],
           [1., 1., 1.]])
    """
    ### BEGIN SOLUTION
    lengths = np.outer(np.linalg.norm(X, axis=1), np.linalg.norm(Y, axis=1))
    distances = 1 - X @ Y.T / np.where(lengths == 0, 1, lengths)
    return np.maximum(distances, 0)  # rounding can give -2e-16, and so a negative weight
    ### END SOLUTION


### BEGIN SOLUTION
METRICS = {
    "euclidean": euclidean_distances,
    "manhattan": manhattan_distances,
    "cosine": cosine_distances,
}


def _neighbours(model, X):
    """Each query's neighbours as row numbers, and their weights."""
    distances = METRICS[model.metric](X, model.X_)
    nearest = np.argsort(distances, axis=1)[:, : model.n_neighbors]
    distances = np.take_along_axis(distances, nearest, axis=1)
    if model.weights == "uniform":
        return nearest, np.ones_like(distances)
    exact = distances == 0
    inverse = 1 / np.where(exact, 1, distances)
    return nearest, np.where(exact.any(axis=1, keepdims=True), exact, inverse)


### END SOLUTION
class KNeighborsClassifier(ClassifierMixin, BaseEstimator):
    """Classify a query by the weighted vote of its neighbours.

    >>> X, y = np.array([[0.0], [1.0], [2.0], [9.0]]), np.array(["b", "a", "a", "b"])
    >>> model = KNeighborsClassifier(n_neighbors=3).fit(X, y)
    >>> model.predict(np.array([[0.1]])).tolist()
    ['a']
    >>> model.predict_proba(np.array([[0.1]])).round(2)
    array([[0.67, 0.33]])
    """

    def __init__(self, n_neighbors=5, weights="uniform", metric="euclidean"):
        self.n_neighbors = n_neighbors
        self.weights = weights
        self.metric = metric

    def fit(self, X, y):
        """Remember X, shape (n, p), and y, shape (n,). Labels may be any integers or strings.

        Sets `classes_`, the distinct labels in sorted order.
        """
        ### BEGIN SOLUTION
        self.X_ = X
        self.classes_, self.codes_ = np.unique(y, return_inverse=True)
        return self
        ### END SOLUTION

    def predict_proba(self, X):
        """Each class's share of the neighbours' total weight, shape (len(X), len(classes_))."""
        ### BEGIN SOLUTION
        nearest, weights = _neighbours(self, X)
        is_class = self.codes_[nearest][:, :, None] == np.arange(len(self.classes_))
        votes = (weights[:, :, None] * is_class).sum(axis=1)
        return votes / votes.sum(axis=1, keepdims=True)
        ### END SOLUTION

    def predict(self, X):
        """The label with the most weight, shape (len(X),). A tie goes to the smallest label."""
        ### BEGIN SOLUTION
        return self.classes_[self.predict_proba(X).argmax(axis=1)]
        ### END SOLUTION


class KNeighborsRegressor(RegressorMixin, BaseEstimator):
    """Predict the weighted mean of the neighbours' targets.

    >>> X, y = np.array([[0.0], [4.0], [9.0]]), np.array([10, 50, 0])
    >>> KNeighborsRegressor(2, weights="distance").fit(X, y).predict(np.array([[1.0], [4.0]]))
    array([20., 50.])
    """

    def __init__(self, n_neighbors=5, weights="uniform", metric="euclidean"):
        self.n_neighbors = n_neighbors
        self.weights = weights
        self.metric = metric

    def fit(self, X, y):
        """Remember X, shape (n, p), and y, shape (n,)."""
        ### BEGIN SOLUTION
        self.X_, self.y_ = X, y
        return self
        ### END SOLUTION

    def predict(self, X):
        """Returns floats, shape (len(X),)."""
        ### BEGIN SOLUTION
        nearest, weights = _neighbours(self, X)
        return np.average(self.y_[nearest], axis=1, weights=weights)
        ### END SOLUTION
