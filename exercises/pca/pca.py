# Run `mlkata check pca` to see how far you are.
# Arrays arrive as NumPy arrays; leave them unchanged. Helpers of your own are welcome.
# From scratch: answers must not call sklearn, except for sklearn.base, sklearn.exceptions,
# sklearn.utils.
"""Principal component analysis: the few directions along which the rows vary most.

Subtract each column's mean from X, and do not rescale the columns. Write the singular value
decomposition of the result as U diag(s) V^T, with s in decreasing order. The principal components
are the rows of V^T.

- You may use `np.linalg`. Any route to the same answer, such as the eigenvectors of the
  covariance matrix, is as good as the SVD. For those, use `eigh`: where eigenvalues are equal,
  the vectors from `eig` need not be orthogonal. Rounding can leave a zero eigenvalue just below 0.
- A component may have either sign. Where singular values are equal, zero included, any
  orthonormal basis of their directions will do.
- `fit` returns `self` and leaves the constructor's parameters as they are. A second `fit` forgets
  the first. No method changes the array it is given.

X may hold integers, have constant or collinear columns, and have more columns than rows. The X
given to `fit` has at least two distinct rows.
"""

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin


class PCA(TransformerMixin, BaseEstimator):
    """Describe each row by its coordinates along the first k principal components.

    `n_components` sets k, for X of shape (n, p):

    - None: k = min(n, p).
    - An integer from 1 to min(n, p): k is that integer.
    - A float strictly between 0 and 1: k is the fewest components whose
      `explained_variance_ratio_` adds up to more than that share. A total that equals the share
      up to rounding may count either way.

    `whiten=True` changes `transform` and `inverse_transform`, and none of the fitted attributes.
    It is used only when every kept component has positive variance.

    >>> X = np.array([[4, 5], [-2, -3], [-1, 2.5], [3, -0.5]])
    >>> model = PCA(n_components=1).fit(X)
    >>> np.abs(model.components_).round(2)
    array([[0.6, 0.8]])
    >>> model.explained_variance_ratio_.round(2)
    array([0.8])
    >>> np.abs(model.transform(X)).round(2).tolist()
    [[5.0], [5.0], [0.0], [0.0]]
    >>> model.inverse_transform(model.transform(X)).round(2).tolist()
    [[4.0, 5.0], [-2.0, -3.0], [1.0, 1.0], [1.0, 1.0]]
    """

    def __init__(self, n_components=None, whiten=False):
        self.n_components = n_components
        self.whiten = whiten

    def fit(self, X, y=None):
        """Find the components of X, shape (n, p). y is ignored.

        For the task `components`, sets

        - `mean_`, shape (p,): the mean of each column.
        - `n_components_`: k.
        - `components_`, shape (k, p): orthonormal rows, the direction of most variance first.

        For the task `explained_variance`, sets three arrays of shape (k,), never NaN:

        - `singular_values_`: the k largest values of s.
        - `explained_variance_`: the variance along each component, s^2 / (n - 1).
        - `explained_variance_ratio_`: each one's share of the total variance of X, which includes
          the variance along the components that are dropped.
        """
        raise NotImplementedError

    def transform(self, X):
        """The scores, shape (len(X), k): each row's coordinates along `components_`.

        They are measured from `mean_`. With `whiten=True`, each column of scores is then divided
        by the square root of its `explained_variance_`.
        """
        raise NotImplementedError

    def inverse_transform(self, Z):
        """The rows that have the scores Z, shape (m, k). Returns shape (m, p).

        Each is `mean_` plus a combination of the kept components, chosen so that `transform`
        would give Z back, with or without whitening.
        """
        raise NotImplementedError
