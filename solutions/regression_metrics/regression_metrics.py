"""Regression metrics: turn true and predicted targets into one number.

`y_true` and `y_pred` are arrays of shape (n,), with n >= 1. They may hold floats or integers, of
either sign. The floats may be huge or tiny, but no square overflows or underflows. The residual of
row i is r_i = y_true[i] - y_pred[i]. Each function returns one unrounded float.
"""

import numpy as np


def mean_squared_error(y_true, y_pred):
    """The mean of r_i^2.

    >>> float(mean_squared_error(np.array([1, 5]), np.array([2, 3])))
    2.5
    """
    ### BEGIN SOLUTION
    return np.mean((y_true - y_pred) ** 2)
    ### END SOLUTION


def mean_absolute_error(y_true, y_pred):
    """The mean of |r_i|.

    >>> float(mean_absolute_error(np.array([1, 5]), np.array([2, 3])))
    1.5
    """
    ### BEGIN SOLUTION
    return np.mean(np.abs(y_true - y_pred))
    ### END SOLUTION


def r2_score(y_true, y_pred):
    """1 - sum_i r_i^2 / sum_i (y_true[i] - m)^2, where m is the mean of `y_true`, for n >= 2.

    The result can be negative. If all of `y_true` are exactly equal, the denominator is 0. Then
    return 1 when every prediction is exact, and 0 otherwise.

    >>> float(r2_score(np.array([1, 5]), np.array([2, 3])))
    0.375
    >>> float(r2_score(np.array([4, 4]), np.array([4, 3])))
    0.0
    """
    ### BEGIN SOLUTION
    residual = np.sum((y_true - y_pred) ** 2)
    total = np.sum((y_true - y_true.mean()) ** 2)
    if np.ptp(y_true) == 0:
        return 1.0 if residual == 0 else 0.0
    return 1 - residual / total
    ### END SOLUTION


def mean_absolute_percentage_error(y_true, y_pred):
    """The mean of |r_i| / max(|y_true[i]|, eps), where eps is `np.finfo(float).eps`.

    Despite the name, the result is a fraction: an error of 70% is 0.7.

    >>> round(float(mean_absolute_percentage_error(np.array([1, 5]), np.array([2, 3]))), 3)
    0.7
    """
    ### BEGIN SOLUTION
    return np.mean(np.abs(y_true - y_pred) / np.maximum(np.abs(y_true), np.finfo(float).eps))
    ### END SOLUTION


def huber_loss(y_true, y_pred, delta=1.0):
    """The mean of the rows' losses, for a finite delta > 0.

    A row's loss is r_i^2 / 2 if |r_i| <= delta, and delta * (|r_i| - delta / 2) otherwise.

    >>> float(huber_loss(np.array([1, 5]), np.array([2, 3])))
    1.0
    >>> float(huber_loss(np.array([1, 5]), np.array([2, 3]), delta=3))
    1.25
    """
    ### BEGIN SOLUTION
    size = np.abs(y_true - y_pred)
    return np.mean(np.where(size <= delta, size**2 / 2, delta * (size - delta / 2)))
    ### END SOLUTION
