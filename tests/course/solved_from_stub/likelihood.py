import math

import numpy as np


def gaussian_log_likelihood(x, mean, variance):
    total = 0
    for value in x:
        total -= (value - mean) ** 2 / (2 * variance) + math.log(math.sqrt(2 * math.pi * variance))
    return total


def gaussian_mle(x):
    mean = sum(x) / len(x)
    return mean, sum((value - mean) ** 2 for value in x) / len(x)


def bernoulli_log_likelihood(y, q):
    total = 0
    for value in y:
        chance = q if value == 1 else 1 - q
        if chance == 0:
            return -math.inf
        total += math.log(chance)
    return total


def bernoulli_mle(y):
    return list(y).count(1) / len(y)


def log_loss(y_true, y_proba, *, labels=None):
    classes = sorted(set(y_true)) if labels is None else list(labels)
    total = 0
    for label, row in zip(y_true, y_proba, strict=True):
        if y_proba.ndim == 1:
            row = [1 - row, row]
        total -= math.log(max(row[classes.index(label)], np.finfo(float).eps))
    return total / len(y_true)


def normal_posterior(x, prior_mean, prior_variance, noise_variance):
    mean, variance = prior_mean, prior_variance
    for value in x:
        gain = variance / (variance + noise_variance)
        mean, variance = mean + gain * (value - mean), gain * noise_variance
    return mean, variance


def multivariate_normal_posterior(X, prior_mean, prior_cov, noise_cov):
    gain = prior_cov @ np.linalg.inv(prior_cov + noise_cov / len(X))
    return prior_mean + gain @ (X.mean(axis=0) - prior_mean), gain @ noise_cov / len(X)


def gaussian_prior_penalty(w, prior_variance, noise_variance):
    at_zero = gaussian_log_likelihood(np.zeros(len(w)), 0, prior_variance)
    return 2 * noise_variance * (at_zero - gaussian_log_likelihood(w, 0, prior_variance))


def laplace_prior_penalty(w, prior_scale, noise_variance):
    return 2 * noise_variance / prior_scale * sum(abs(value) for value in w)
