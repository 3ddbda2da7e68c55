# Run `mlkata check likelihood` to see how far you are.
# Arrays arrive as NumPy arrays; leave them unchanged. Helpers of your own are welcome.
# From scratch: answers must not call sklearn or scipy.stats, except for sklearn.base,
# sklearn.exceptions, sklearn.utils.
"""Likelihood and priors: where losses and penalties come from.

- Logarithms are natural. Observations are independent, and there is at least one.
- The Gaussian, or normal, density with mean m and variance v > 0 is
  N(x; m, v) = exp(-(x - m)^2 / (2 v)) / sqrt(2 pi v).
- Arrays may hold integers. Leave them unchanged.
"""

import numpy as np


def gaussian_log_likelihood(x, mean, variance):
    """The sum over i of log N(x[i]; mean, variance), as one number. x has shape (n,).

    It must stay finite and accurate where the density itself is too small for a float, as it is
    40 standard deviations from the mean.

    >>> round(float(gaussian_log_likelihood(np.array([1.0, 5.0]), 1.0, 4.0)), 4)
    -5.2242
    """
    raise NotImplementedError


def gaussian_mle(x):
    """The pair (mean, variance) under which x, shape (n,), is most likely.

    These are the mean of x, and sum_i (x[i] - mean)^2 / n, which is 0 if all values are equal. The
    variance must stay accurate when the values are near 1e8 and differ by about 1.

    >>> [float(value) for value in gaussian_mle(np.array([1, 5]))]
    [3.0, 4.0]
    """
    raise NotImplementedError


def bernoulli_log_likelihood(y, q):
    """The log of the probability of the sequence y, if each entry is 1 with probability q.

    y has shape (n,) and holds 0s and 1s. Each 1 adds log(q), and each 0 adds log(1 - q). n may be
    in the thousands. q may be exactly 0 or 1: a sequence that is then certain gives 0, and one that
    is impossible gives -inf. Never return NaN.

    >>> round(float(bernoulli_log_likelihood(np.array([1, 0, 0]), 0.2)), 4)
    -2.0557
    >>> float(bernoulli_log_likelihood(np.array([1, 1]), 1.0))
    0.0
    """
    raise NotImplementedError


def bernoulli_mle(y):
    """The q that maximises `bernoulli_log_likelihood(y, q)`: the share of 1s in y.

    >>> float(bernoulli_mle(np.array([1, 0, 0, 0])))
    0.25
    """
    raise NotImplementedError


def log_loss(y_true, y_proba, *, labels=None):
    """The mean over the rows of -log(the probability given to the row's true label).

    `y_true` has shape (n,), and its labels may be any integers or strings. The K >= 2 classes are
    `labels`, a sorted array that may include classes absent from `y_true`. If `labels` is None,
    they are the distinct values of `y_true`, sorted. `y_proba` has one of two shapes.

    - (n,), for the task log_loss: K is 2, and these are the probabilities of the larger label.
    - (n, K), for the task multiclass_log_loss: one column for each class, in order. Rows sum to 1.

    A probability below eps = np.finfo(float).eps counts as eps, so no row costs more than 36.04.

    >>> round(float(log_loss(np.array(["spam", "ham"]), np.array([0.9, 0.2]))), 4)
    0.1643
    >>> y_true, y_proba = np.array([7]), np.array([[0.5, 0.5, 0.0]])
    >>> round(float(log_loss(y_true, y_proba, labels=np.array([2, 5, 7]))), 2)
    36.04
    """
    raise NotImplementedError


def normal_posterior(x, prior_mean, prior_variance, noise_variance):
    """What to believe about an unknown number m, after n noisy measurements x, shape (n,).

    Beforehand, m is normal with `prior_mean` and `prior_variance`. Each x[i] is normal with mean m
    and `noise_variance`. Afterwards m is normal again. Returns its pair (mean, variance), where

        1 / variance    = 1 / prior_variance + n / noise_variance
        mean / variance = prior_mean / prior_variance + sum(x) / noise_variance

    >>> [float(value) for value in normal_posterior(np.array([3.0, 5.0]), 0.0, 1.0, 2.0)]
    [2.0, 0.5]
    """
    raise NotImplementedError


def multivariate_normal_posterior(X, prior_mean, prior_cov, noise_cov):
    """As `normal_posterior`, for an unknown vector. Each row of X, shape (n, p), measures it once.

    `prior_mean` has shape (p,). Both covariance matrices have shape (p, p), and are symmetric and
    positive definite. Returns the pair (mean, cov), of shapes (p,) and (p, p), where

        inverse(cov)        = inverse(prior_cov) + n inverse(noise_cov)
        inverse(cov) @ mean = inverse(prior_cov) @ prior_mean + inverse(noise_cov) @ sum_i X[i]

    >>> X, prior_cov = np.array([[8.0, 0.0]]), np.array([[2.0, 1.0], [1.0, 2.0]])
    >>> mean, cov = multivariate_normal_posterior(X, np.zeros(2), prior_cov, np.eye(2))
    >>> mean.round(3).tolist(), cov.round(3).tolist()
    ([5.0, 1.0], [[0.625, 0.125], [0.125, 0.625]])
    """
    raise NotImplementedError


def gaussian_prior_penalty(w, prior_variance, noise_variance):
    """The penalty that a Gaussian prior on the weights adds to a sum of squared errors.

    Each of the weights w, shape (p,), has the prior density N(w[j]; 0, prior_variance). With
    prior(w) the product of these, returns the one number

        2 * noise_variance * (log prior(0) - log prior(w)).

    Simplify this on paper first: prior(w) can be too small for a float.

    >>> round(float(gaussian_prior_penalty(np.array([3.0, -4.0]), 10.0, 2.0)), 6)
    5.0
    """
    raise NotImplementedError


def laplace_prior_penalty(w, prior_scale, noise_variance):
    """As `gaussian_prior_penalty`, but each weight has a Laplace prior.

    Its density is exp(-|w[j]| / prior_scale) / (2 * prior_scale), where `prior_scale` > 0.

    >>> round(float(laplace_prior_penalty(np.array([3.0, -4.0]), 10.0, 2.0)), 6)
    2.8
    """
    raise NotImplementedError
