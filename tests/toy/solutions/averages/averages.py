"""Averages."""

import numpy as np


def mean(X):
    """The mean of each column.

    >>> mean(np.array([[1, 2], [3, 6]])).tolist()
    [2.0, 4.0]
    """
    ### BEGIN SOLUTION
    column_totals = X.sum(axis=0)
    return column_totals / len(X)
    ### END SOLUTION


def spread(X):
    """The largest entry less the smallest.

    >>> float(spread(np.array([[1, 2], [3, 6]])))
    5.0
    """
    ### BEGIN SOLUTION
    return np.max(X) - np.min(X)
    ### END SOLUTION


class Centre:
    """Subtracts the column means of the rows that it was fitted on.

    >>> Centre().fit(np.array([[1], [3]])).transform(np.array([[5]])).tolist()
    [[3.0]]
    """

    def fit(self, X):
        ### BEGIN SOLUTION
        self.fitted_means_ = X.mean(axis=0)
        return self
        ### END SOLUTION

    def transform(self, X):
        ### BEGIN SOLUTION
        return X - self.fitted_means_
        ### END SOLUTION
