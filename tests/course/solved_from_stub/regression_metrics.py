import numpy as np


def residuals(y_true, y_pred):
    return [float(a) - float(b) for a, b in zip(y_true, y_pred, strict=True)]


def mean_squared_error(y_true, y_pred):
    return sum(r**2 for r in residuals(y_true, y_pred)) / len(y_true)


def mean_absolute_error(y_true, y_pred):
    return sum(abs(r) for r in residuals(y_true, y_pred)) / len(y_true)


def r2_score(y_true, y_pred):
    error = mean_squared_error(y_true, y_pred)
    if len(set(y_true)) == 1:
        return 1 if error == 0 else 0
    return 1 - error / np.var(y_true)


def mean_absolute_percentage_error(y_true, y_pred):
    total = 0
    for y, r in zip(y_true, residuals(y_true, y_pred), strict=True):
        total += abs(r) / max(abs(y), np.finfo(float).eps)
    return total / len(y_true)


def huber_loss(y_true, y_pred, delta=1.0):
    losses = []
    for r in residuals(y_true, y_pred):
        losses.append(r**2 / 2 if abs(r) <= delta else delta * (abs(r) - delta / 2))
    return np.mean(losses)
