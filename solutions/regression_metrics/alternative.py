"""Plain loops; R² from a variance, and the Huber loss from a clipped residual."""

import statistics
import sys


def residuals(y_true, y_pred):
    return [truth - guess for truth, guess in zip(y_true, y_pred, strict=True)]


def mean_squared_error(y_true, y_pred):
    squares = 0
    for r in residuals(y_true, y_pred):
        squares += r * r
    return squares / len(y_true)


def mean_absolute_error(y_true, y_pred):
    distance = 0
    for r in residuals(y_true, y_pred):
        distance += abs(r)
    return distance / len(y_true)


def r2_score(y_true, y_pred):
    variance = statistics.pvariance(y_true.tolist())
    error = mean_squared_error(y_true, y_pred)
    if variance == 0:
        return int(error == 0)
    return (variance - error) / variance


def mean_absolute_percentage_error(y_true, y_pred):
    shares = []
    for truth, guess in zip(y_true, y_pred, strict=True):
        scale = max(abs(truth), sys.float_info.epsilon)
        shares.append(abs(truth - guess) / scale)
    return sum(shares) / len(shares)


def huber_loss(y_true, y_pred, delta=1.0):
    loss = 0
    for r in residuals(y_true, y_pred):
        inside = min(abs(r), delta)
        loss += inside * inside / 2 + delta * (abs(r) - inside)
    return loss / len(y_true)
