"""Plain loops; posteriors are updated one measurement at a time, as in a Kalman filter."""

import math

import numpy as np


def gaussian_log_likelihood(x, mean, variance):
    deviation = math.sqrt(variance)
    total = 0
    for value in x:
        z = (value - mean) / deviation
        total += -z * z / 2 - math.log(deviation * math.sqrt(2 * math.pi))
    return total


def gaussian_mle(x):
    mean = squares = 0
    for count, value in enumerate(x, 1):
        step = value - mean
        mean += step / count
        squares += step * (value - mean)
    return [mean, squares / len(x)]


def bernoulli_log_likelihood(y, q):
    ones = sum(y)
    total = 0
    for count, chance in [(ones, q), (len(y) - ones, 1 - q)]:
        if count > 0:
            total += count * (math.log(chance) if chance > 0 else -math.inf)
    return total


def bernoulli_mle(y):
    return list(y).count(1) / len(y)


def log_loss(y_true, y_proba, *, labels=None):
    classes = sorted(set(y_true)) if labels is None else list(labels)
    eps = 2.0**-52
    total = 0
    for label, row in zip(y_true, y_proba, strict=True):
        row = np.clip(row, eps, 1 - eps)
        if np.ndim(row) == 0:
            total -= math.log(row if label == classes[1] else 1 - row)
        else:
            total -= math.log(row[classes.index(label)])
    return total / len(y_true)


def normal_posterior(x, prior_mean, prior_variance, noise_variance):
    mean, variance = prior_mean, prior_variance
    for value in x:
        gain = variance / (variance + noise_variance)
        mean = mean + gain * (value - mean)
        variance = gain * noise_variance
    return mean, variance


def multivariate_normal_posterior(X, prior_mean, prior_cov, noise_cov):
    mean, cov = prior_mean, prior_cov
    for row in X:
        gain = np.linalg.solve(cov + noise_cov, cov).T
        mean = mean + gain @ (row - mean)
        cov = cov - gain @ cov
    return mean.tolist(), cov.tolist()


def gaussian_prior_penalty(w, prior_variance, noise_variance):
    drop = sum(weight * weight / (2 * prior_variance) for weight in w)
    return 2 * noise_variance * drop


def laplace_prior_penalty(w, prior_scale, noise_variance):
    return sum(2 * noise_variance * abs(weight) / prior_scale for weight in w)
