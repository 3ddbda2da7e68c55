import numpy as np
from hypothesis.strategies import composite, integers, sampled_from
from scipy import special
from sklearn import metrics

from grader.checks import assert_close, baseline, check, dataset, generators

sk = baseline(metrics)

REGIMES = {
    "plain": lambda y: y,
    "uncentred": lambda y: y + 100,
    "huge": lambda y: 1e6 * y,
    "tiny": lambda y: 1e-9 * y,
    "integer": lambda y: np.round(3 * y).astype(int),
}


@composite
def predictions(draw, regimes=tuple(REGIMES)):
    """Targets of both signs, and predictions that miss by a little or a lot, on both sides."""
    n, rng = draw(integers(4, 16)), draw(generators)
    y_true = np.r_[rng.uniform(1, 6, 2) * [1, -1], rng.normal(1, 3, n - 2)]
    residuals = np.r_[rng.uniform(0.4, 0.9), rng.uniform(3, 6, 2) * [1, -1], rng.normal(size=n - 3)]
    regime = REGIMES[draw(sampled_from(regimes))]
    return {"y_true": regime(y_true), "y_pred": regime(y_true - rng.permutation(residuals))}


def case(y_true, y_pred):
    return {"y_true": np.array(y_true), "y_pred": np.array(y_pred)}


# A rough line through body mass index, as a prediction of the disease's progress.
diabetes = dataset("diabetes", rows=40).map(lambda d: case(d["y"], 150 + 950 * d["X"][:, 2]))

FLOATS = case([3.0, -2.0, 8.0, 5.0], [2.5, 1.0, 4.0, 5.0])
# Integer targets with fractional predictions; exact predictions.
EXAMPLES = [FLOATS, case([1, 4, 7], [1.5, 3.25, 9.5]), case([2.0, -1.0], [2.0, -1.0])]
ONE_ROW = case([2.0], [5.0])
REPEATS = case([3, 3, 7, 3], [3, 3, 6, 3])  # nearly constant, and nearly exact


def assert_same_size(got, expected):
    """Tiny targets have tiny errors, so the tolerance is relative alone."""
    assert_close(got, expected, atol=0 if expected else 1e-12)


@baseline
def expected_huber(y_true, y_pred, delta):
    return special.huber(delta, y_true - y_pred).mean()


@check("mean_squared_error", predictions(), examples=[*EXAMPLES, ONE_ROW], cases=5)
def squared_error(student, y_true, y_pred):
    """is the mean of the squared residuals"""
    expected = sk.mean_squared_error(y_true, y_pred)
    assert_same_size(student.mean_squared_error(y_true, y_pred), expected)


@check("mean_absolute_error", predictions(), examples=[*EXAMPLES, ONE_ROW], cases=5)
def absolute_error(student, y_true, y_pred):
    """is the mean size of the residuals"""
    expected = sk.mean_absolute_error(y_true, y_pred)
    assert_same_size(student.mean_absolute_error(y_true, y_pred), expected)


@check("r2_score", predictions(), examples=[*EXAMPLES, REPEATS], cases=5)
def r2(student, y_true, y_pred):
    """agrees with scikit-learn, in any units"""
    assert_close(student.r2_score(y_true, y_pred), sk.r2_score(y_true, y_pred))


@check("r2_score")
def r2_of_poor_models(student):
    """is 0 for predicting the mean, and negative for doing worse"""
    y_true = np.array([1.0, 2.0, 6.0])
    assert_close(student.r2_score(y_true, np.array([3.0, 3.0, 3.0])), 0.0)
    assert_close(student.r2_score(y_true, np.array([6.0, 3.0, 2.0])), -2.0)


@check("r2_score")
def r2_of_constant_target(student):
    """for a constant target, is 1 if the predictions are exact and 0 otherwise"""
    y_true = np.full(4, 2.0)  # its mean is exact, however it is computed
    assert_close(student.r2_score(y_true, np.full(4, 2.0)), 1.0)
    assert_close(student.r2_score(y_true, np.array([2.0, 2.0, 1.0, 3.0])), 0.0)
    assert_close(student.r2_score(y_true, np.full(4, 2.0 + 1e-9)), 0.0)


@check("r2_score", diabetes, cases=1)
def r2_on_diabetes(student, y_true, y_pred):
    """agrees with scikit-learn on the diabetes data"""
    assert_close(student.r2_score(y_true, y_pred), sk.r2_score(y_true, y_pred))


@check("mean_absolute_percentage_error", predictions(), examples=[*EXAMPLES, ONE_ROW], cases=5)
def percentage_error(student, y_true, y_pred):
    """is the mean error as a fraction of the true value's size"""
    expected = sk.mean_absolute_percentage_error(y_true, y_pred)
    assert_close(student.mean_absolute_percentage_error(y_true, y_pred), expected)


@check(
    "mean_absolute_percentage_error",
    examples=[case([0, 4], [0, 3]), case([0, 4], [1, 3]), case([1e-16, -4e-16], [3e-16, 0.0])],
)
def percentage_error_near_zero(student, y_true, y_pred):
    """divides by eps where the true value's size is below eps, and only there"""
    expected = sk.mean_absolute_percentage_error(y_true, y_pred)
    assert_close(student.mean_absolute_percentage_error(y_true, y_pred), expected)


@check("huber_loss", predictions(), examples=[*EXAMPLES, ONE_ROW], cases=5)
def huber(student, y_true, y_pred):
    """is quadratic up to a residual of size 1 by default, and linear beyond"""
    assert_same_size(student.huber_loss(y_true, y_pred), expected_huber(y_true, y_pred, 1.0))


@check(
    "huber_loss", predictions(["plain", "integer"]), delta=sampled_from([0.25, 1.35, 2]), cases=6
)
def huber_delta(student, y_true, y_pred, delta):
    """changes from quadratic to linear at delta"""
    expected = expected_huber(y_true, y_pred, delta)
    assert_close(student.huber_loss(y_true, y_pred, delta=delta), expected)


@check("huber_loss")
def huber_at_the_join(student):
    """counts a residual of size exactly delta once"""
    assert_close(student.huber_loss(np.array([3, 0]), np.array([0, 3]), delta=3), 4.5)
