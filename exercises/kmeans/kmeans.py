# Run `mlkata check kmeans` to see how far you are.
# Arrays arrive as NumPy arrays; leave them unchanged. Helpers of your own are welcome.
# From scratch: answers must not call sklearn or scipy.cluster, except for sklearn.base,
# sklearn.exceptions, sklearn.utils.
"""k-means: place K centres so that every row is close to one of them.

The inertia of a set of centres is the sum, over the rows, of the squared Euclidean distance from
the row to its nearest centre. k-means tries to make it small.

X has shape (n, p), and centres have shape (K, p). Either may hold integers, though a mean of
integers is a float. No function changes the arrays it is given.
"""

import numpy as np
from sklearn.base import BaseEstimator, ClusterMixin


def assign_clusters(X, centers):
    """Each row's label, shape (n,): the number, from 0 to K - 1, of the centre nearest to it.

    Of centres that are equally near, any may be taken.

    >>> assign_clusters(np.array([[0, 0], [4, 4], [9, 9]]), np.array([[5, 5], [0, 1]])).tolist()
    [1, 0, 0]
    """
    raise NotImplementedError


def update_centers(X, labels, centers):
    """New centres, shape (K, p): centre j moves to the mean of the rows whose label is j.

    A centre that has no rows stays where it is. (scikit-learn moves it to a far-off row.)

    >>> X, centers = np.array([[0], [1], [8]]), np.array([[2], [50], [7]])
    >>> update_centers(X, np.array([0, 0, 2]), centers).tolist()
    [[0.5], [50.0], [8.0]]
    """
    raise NotImplementedError


def kmeans_plusplus(X, n_clusters, random_state=None):
    """Draw `n_clusters` rows of X as starting centres, by k-means++.

    The first is drawn uniformly. Each later one is drawn with probability proportional to its
    squared distance from the nearest centre chosen so far. Make one draw for each centre.
    (scikit-learn does so with `n_local_trials=1`; by default it takes the best of several.)

    X may repeat rows, but has at least `n_clusters` distinct ones. `random_state` is None or an
    integer, and the same integer gives the same result. Use the generator in any way you like.

    Returns `(centers, indices)`: the rows in the order drawn, and their row numbers in X.

    >>> centers, indices = kmeans_plusplus(np.array([[1.0], [1.0], [1.0], [7.0]]), 2, 0)
    >>> sorted(centers.tolist()), int(max(indices))
    ([[1.0], [7.0]], 3)
    """
    raise NotImplementedError


class KMeans(ClusterMixin, BaseEstimator):
    """Cluster the rows by Lloyd's algorithm.

    One iteration is `assign_clusters` and then `update_centers`. A run ends after `max_iter`
    iterations (at least 1), or sooner if an iteration leaves every centre exactly where it was.
    There is no tolerance: in small units, a tiny move can matter.

    - If `init` is an array of shape (n_clusters, p), make one run from those centres. Centre j of
      the result is the one that began as `init[j]`.
    - If `init` is "k-means++", make `n_init` runs, each from its own independent draw of
      `kmeans_plusplus`, and keep one that ends with the lowest inertia. `random_state` is None or
      an integer, and the same integer gives the same fit.

    `isinstance(self.init, str)` tells the two apart.

    `fit` returns `self` and leaves the constructor's parameters as they are, `init` included.
    A second `fit` forgets the first.

    >>> X = np.array([[0.0], [2.0], [9.0], [11.0]])
    >>> model = KMeans(n_clusters=2, init=np.array([[0.0], [1.0]])).fit(X)
    >>> model.cluster_centers_.tolist(), model.labels_.tolist(), float(model.inertia_)
    ([[1.0], [10.0]], [0, 0, 1, 1], 4.0)
    >>> model.predict(np.array([[7.0]])).tolist(), float(model.score(np.array([[7.0]])))
    ([1], -9.0)
    """

    def __init__(self, n_clusters=8, init="k-means++", n_init=1, max_iter=300, random_state=None):
        self.n_clusters = n_clusters
        self.init = init
        self.n_init = n_init
        self.max_iter = max_iter
        self.random_state = random_state

    def fit(self, X, y=None):
        """Cluster X. y is ignored.

        Sets `cluster_centers_`, shape (n_clusters, p), `labels_`, shape (n,), and `inertia_`.
        The labels and the inertia are those of the final centres, even when `max_iter` cuts the
        run short.
        """
        raise NotImplementedError

    def predict(self, X):
        """The number of the fitted centre nearest to each row, shape (len(X),)."""
        raise NotImplementedError

    def score(self, X, y=None):
        """Minus the inertia of the fitted centres on X, so that higher is better. y is ignored."""
        raise NotImplementedError
