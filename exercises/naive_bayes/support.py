"""Densities and a subclass of BaseNB, so that no task has to wait for another."""

import numpy as np
from scipy import stats


def gaussian(sample, x):
    """The log density of SciPy's best-fitting Gaussian."""
    return stats.norm.logpdf(x, *stats.norm.fit(sample))


def flat(sample, x):
    """The uniform log density from -100 to 100, whatever the sample."""
    return np.where(np.abs(x) <= 100, -np.log(200), -np.inf)


def cauchy(sample, x):
    """A heavy-tailed log density about the sample's mean."""
    return -np.log(np.pi * (1 + (np.asarray(x) - np.mean(sample)) ** 2))


def steep(sample, x):
    """A log density that falls by 1000 for each unit above the sample's least value.

    Below that value, the density is 0.
    """
    excess = np.asarray(x) - np.min(sample)
    return np.where(excess >= 0, np.log(1000) - 1000 * excess, -np.inf)


def pareto(sample, x):
    """A two-sided power law about 0, the narrower the larger the sample."""
    return np.log(len(sample) / 2) - (len(sample) + 1) * np.log1p(np.abs(x))


def with_joint(base, classes, joint):
    """An instance of a subclass of type(base). Its joint logs for the row [i] are joint[i]."""

    class Table(type(base)):
        def fit(self, X=None, y=None):
            self.classes_ = classes
            return self

        def predict_joint_log_proba(self, X):
            return joint[np.ravel(X).astype(int)]

    return Table().fit()
