"""Extremes."""

import numpy as np


def largest(X):
    """The largest entry.

    >>> int(largest(np.array([[1, 6]])))
    6
    """
    ### BEGIN SOLUTION
    return np.sort(X, axis=None)[-1]
    ### END SOLUTION
