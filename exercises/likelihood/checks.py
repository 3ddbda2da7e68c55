import numpy as np
from hypothesis.strategies import booleans, composite, floats, integers, sampled_from
from scipy import stats
from sklearn import metrics

from grader.checks import (
    assert_close,
    baseline,
    check,
    class_labels,
    dataset,
    generators,
    items,
    matrix,
    number,
)

sk = baseline(metrics)

samples = matrix(rows=(2, 12), features=(1, 1)).map(lambda data: {"x": data["X"][:, 0]})
weights = samples.map(lambda data: {"w": data["x"]})
means = floats(-4, 4)
spreads = floats(-1, 1).map(lambda power: 10.0**power)
units = sampled_from([1e-6, 1e4])


@composite
def tosses(draw, rows=(3, 20)):
    """Both outcomes, in unequal numbers."""
    n = draw(integers(*rows)) | 1
    return {"y": (draw(generators).permutation(n) < draw(integers(1, n - 1))).astype(int)}


@composite
def forecasts(draw, classes):
    """Every class occurs, and the first row has the largest label."""
    k, rng = draw(integers(*classes)), draw(generators)
    codes = np.append(np.arange(k)[::-1], rng.integers(k, size=draw(integers(1, 8))))
    names = draw(class_labels(k))
    y_proba = rng.dirichlet(np.full(k, 2.0), len(codes))
    return {"y_true": names[codes], "y_proba": y_proba, "names": names}


@composite
def vectors(draw):
    """Measurements and a prior, with covariances that are far from diagonal."""
    n, p, rng = draw(integers(1, 6)), draw(integers(1, 4)), draw(generators)
    A, B = rng.normal(size=(2, p, p))
    X, prior_mean = rng.normal(2, 3, (n, p)), rng.normal(0, 3, p)
    if draw(booleans()):
        X, prior_mean, A, B = (np.round(2 * a).astype(int) for a in (X, prior_mean, A, B))
    prior_cov, noise_cov = (a @ a.T + np.eye(p, dtype=int) for a in (A, B))
    return {"X": X, "prior_mean": prior_mean, "prior_cov": prior_cov, "noise_cov": noise_cov}


@baseline
def log_density(family, x, *parameters):
    distribution = getattr(stats, family)
    method = distribution.logpmf if family == "bernoulli" else distribution.logpdf
    return float(method(x, *parameters).sum())


@baseline
def best_gaussian(x):
    mean, deviation = stats.norm.fit(x)
    return float(mean), float(deviation**2)


@baseline
def prior_times_likelihood(X, prior_mean, prior_cov, noise_cov):
    """The product's mean and covariance, read off the slope and curvature of its logarithm.

    That logarithm is quadratic, so finite differences are exact.
    """
    prior = stats.multivariate_normal(prior_mean, prior_cov)
    noise = stats.multivariate_normal(cov=noise_cov)

    def height(m):
        return prior.logpdf(m) + noise.logpdf(X - m).sum()

    steps = np.eye(len(prior_mean))
    slope = [(height(a) - height(-a)) / 2 for a in steps]
    bend = [[height(a) + height(b) - height(a + b) - height(a * 0) for a in steps] for b in steps]
    return np.linalg.solve(bend, slope), np.linalg.inv(bend)


def assert_best_gaussian(student, x, rtol=1e-6):
    mean, variance = items(student.gaussian_mle(x), 2)
    best_mean, best_variance = best_gaussian(x)
    assert_close(mean, best_mean, "the mean")
    assert_close(variance, best_variance, "the variance", rtol=rtol, atol=1e-20)


@check("gaussian_log_likelihood", samples, mean=means, variance=spreads, cases=6)
def gaussian(student, x, mean, variance):
    """agrees with SciPy"""
    mean = x[0] + mean * variance**0.5
    x = x[np.abs(x - mean) < 8 * variance**0.5]  # the tails have a check of their own
    expected = log_density("norm", x, mean, variance**0.5)
    assert_close(student.gaussian_log_likelihood(x, float(mean), variance), expected)


@check("gaussian_log_likelihood", samples, variance=sampled_from([1e-12, 0.5]), cases=2)
def gaussian_tails(student, x, variance):
    """stays accurate far from the mean"""
    expected = log_density("norm", x, 100.0, variance**0.5)
    assert_close(student.gaussian_log_likelihood(x, 100.0, variance), expected)


@check("gaussian_mle", samples, cases=4, examples=[{"x": np.array([3])}, {"x": np.full(4, 2.5)}])
def gaussian_fit(student, x):
    """agrees with SciPy"""
    assert_best_gaussian(student, x)


@check("gaussian_mle", dataset("iris", rows=40), cases=1)
def gaussian_fit_far_from_zero(student, X):
    """fits the lengths of iris petals, also when 1e8 is added to each"""
    assert_best_gaussian(student, X[:, 2])
    assert_best_gaussian(student, X[:, 2] + 1e8, rtol=1e-4)


@check("bernoulli_log_likelihood", tosses(), q=floats(0.02, 0.98), cases=4)
def bernoulli(student, y, q):
    """agrees with SciPy"""
    assert_close(student.bernoulli_log_likelihood(y, q), log_density("bernoulli", y, q))


@check("bernoulli_log_likelihood", tosses((3000, 4000)), q=sampled_from([0.4, 1e-20]), cases=2)
def bernoulli_unlikely(student, y, q):
    """stays accurate when the sequence is very unlikely"""
    assert_close(student.bernoulli_log_likelihood(y, q), log_density("bernoulli", y, q))


@check("bernoulli_log_likelihood", examples=[{"q": 0.0}, {"q": 1.0}])
def bernoulli_certain(student, q):
    """at q = 0 or 1, a certain sequence gives 0 and an impossible one -inf"""
    assert_close(student.bernoulli_log_likelihood(np.full(3, int(q)), q), 0.0)
    assert_close(student.bernoulli_log_likelihood(np.array([0, 1, 1]), q), -np.inf)


@check(
    "bernoulli_mle", tosses(), cases=4, examples=[{"y": np.zeros(3, int)}, {"y": np.ones(2, int)}]
)
def bernoulli_fit(student, y):
    """the fitted coin is expected to give as many 1s as y has"""
    ones = len(y) * number(student.bernoulli_mle(y))
    assert_close(ones, np.count_nonzero(y), "n times the result")


@check("log_loss", forecasts((2, 2)), cases=6)
def binary(student, y_true, y_proba):
    """agrees with scikit-learn"""
    assert_close(student.log_loss(y_true, y_proba[:, 1]), sk.log_loss(y_true, y_proba[:, 1]))


@check("log_loss", forecasts((2, 2)), present=integers(0, 1), cases=4)
def binary_with_labels(student, y_proba, names, present):
    """takes the classes from labels when y_true has only one"""
    y_true, y_proba = np.full(len(y_proba), names[present]), y_proba[:, 1]
    expected = sk.log_loss(y_true, y_proba, labels=names)
    assert_close(student.log_loss(y_true, y_proba, labels=names), expected)


@check("log_loss", examples=[{"y_proba": np.array(q)} for q in ([1.0, 0], [0.0, 1], [0.5, 1e-13])])
def binary_confident(student, y_proba):
    """a confident miss costs 36.04, and a confident hit nothing"""
    y_true = np.array([0, 1])
    assert_close(student.log_loss(y_true, y_proba), sk.log_loss(y_true, y_proba))


@check("multiclass_log_loss", forecasts((2, 5)), cases=6)
def multiclass(student, y_true, y_proba):
    """agrees with scikit-learn"""
    assert_close(student.log_loss(y_true, y_proba), sk.log_loss(y_true, y_proba))


@check("multiclass_log_loss", forecasts((3, 5)), absent=integers(0, 2), cases=4)
def multiclass_with_labels(student, y_true, y_proba, names, absent):
    """takes the classes from labels when y_true lacks one"""
    y_true, y_proba = (rows[y_true != names[absent]] for rows in (y_true, y_proba))
    expected = sk.log_loss(y_true, y_proba, labels=names)
    assert_close(student.log_loss(y_true, y_proba, labels=names), expected)


@check("multiclass_log_loss")
def multiclass_confident(student):
    """a probability of 0 costs 36.04 for the true label, and nothing for another"""
    y_true, y_proba = np.arange(3), np.array([[1, 0, 0], [0.5, 0, 0.5], [0, 1 - 1e-13, 1e-13]])
    assert_close(student.log_loss(y_true, y_proba), sk.log_loss(y_true, y_proba))


def assert_posterior(student, x, prior_mean, prior, noise, unit=1):
    answer = student.normal_posterior(unit * x, unit * prior_mean, unit**2 * prior, unit**2 * noise)
    mean, variance = items(answer, 2)
    centre, spread = prior_times_likelihood(x[:, None], [prior_mean], prior, noise)
    assert_close(variance, unit**2 * spread.item(), "the variance", atol=0)
    assert_close(mean, unit * centre.item(), "the mean", atol=unit * 1e-7)


@check("normal_posterior", samples, prior_mean=means, prior=spreads, noise=spreads, cases=5)
def posterior(student, x, prior_mean, prior, noise):
    """is proportional to prior times likelihood"""
    assert_posterior(student, x, prior_mean, prior, noise)


@check("normal_posterior", samples, prior=spreads, noise=spreads, unit=units, cases=2)
def posterior_in_other_units(student, x, prior, noise, unit):
    """holds for a single measurement, in very small and very large units"""
    assert_posterior(student, x[:1], 1.5, prior, noise, unit)


def assert_vector_posterior(student, X, prior_mean, prior_cov, noise_cov, unit=1):
    scaled = unit * X, unit * prior_mean, unit**2 * prior_cov, unit**2 * noise_cov
    mean, cov = items(student.multivariate_normal_posterior(*scaled), 2)
    centre, spread = prior_times_likelihood(X, prior_mean, prior_cov, noise_cov)
    assert_close(cov, unit**2 * spread, "the covariance", atol=unit**2 * 1e-7)
    assert_close(mean, unit * centre, "the mean", atol=unit * 1e-7)


@check("multivariate_normal_posterior", vectors(), cases=8)
def vector_posterior(student, X, prior_mean, prior_cov, noise_cov):
    """is proportional to prior times likelihood"""
    assert_vector_posterior(student, X, prior_mean, prior_cov, noise_cov)


@check("multivariate_normal_posterior", vectors(), unit=units, cases=2)
def vector_posterior_in_other_units(student, X, prior_mean, prior_cov, noise_cov, unit):
    """holds in very small and very large units"""
    assert_vector_posterior(student, X, prior_mean, prior_cov, noise_cov, unit)


@check(
    "gaussian_prior_penalty",
    weights,
    prior=spreads,
    noise=spreads,
    cases=5,
    examples=[{"w": np.array([90.0, 0.0, -40.0]), "prior": 0.01, "noise": 3.0}],
)
def gaussian_penalty(student, w, prior, noise):
    """agrees with SciPy's normal density, even for unlikely weights"""
    at_zero, at_w = (log_density("norm", point, 0, prior**0.5) for point in (0 * w, w))
    assert_close(student.gaussian_prior_penalty(w, prior, noise), 2 * noise * (at_zero - at_w))


@check(
    "laplace_prior_penalty",
    weights,
    prior=spreads,
    noise=spreads,
    cases=5,
    examples=[{"w": np.array([90.0, 0.0, -40.0]), "prior": 0.01, "noise": 3.0}],
)
def laplace_penalty(student, w, prior, noise):
    """agrees with SciPy's Laplace density, even for unlikely weights"""
    # gennorm of shape 1 is the Laplace distribution. stats.laplace underflows in the tails.
    at_zero, at_w = (log_density("gennorm", point, 1, 0, prior) for point in (0 * w, w))
    assert_close(student.laplace_prior_penalty(w, prior, noise), 2 * noise * (at_zero - at_w))
