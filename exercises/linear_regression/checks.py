import numpy as np
from hypothesis.strategies import composite, floats, integers, sampled_from
from scipy import optimize, special
from sklearn import linear_model

from grader.checks import (
    array,
    assert_close,
    assert_gradient,
    assert_optimal,
    baseline,
    check,
    dataset,
    estimator_contract,
    fitted,
    generators,
    items,
    number,
    regression,
)

tall = regression(rows=(12, 25), features=(1, 4))
NOT_CONVERGED = (
    "If the objective is only a little too high, you may be stopping too soon. If it is far too "
    "high, compare what you minimise with the docstring, term by term."
)


@composite
def deficient(draw):
    """Whole numbers, so that the columns depend on each other exactly and not up to rounding.

    Only y is random. On about one random X in 250, rounding lifts a zero singular value above the
    cut-off of `scipy.linalg.lstsq`. These columns leave it far below.
    """
    first, second = [1, 4, 7, 5, 0, 9, 3, 10, 2, 8, 6], [-1, 2, 1, -1, 1, 0, 0, -1, -1, -1, 1]
    X, rng, n = np.column_stack([first, second]).astype(float), draw(generators), len(first)
    extra = {
        "copy": 2 * X[:, 0],
        "zeros": np.zeros(n),
        "constant": np.full(n, 3.0),
        "one-hot": np.eye(3)[np.arange(n) % 3],
        "wide": 4 * np.eye(n),
    }[draw(sampled_from(["copy", "zeros", "constant", "one-hot", "wide"]))]
    return {"X": np.column_stack([extra, X]), "y": 5 + X @ [1, -2] + rng.normal(size=n)}


@composite
def with_outliers(draw, regimes=("plain", "uncentred", "scaled", "constant")):
    """One target in ten is far too high. Targets come in three units, the largest as integers."""
    data, rng = draw(regression(rows=(30, 40), features=(1, 3), regimes=regimes)), draw(generators)
    y = data["y"] + rng.uniform(-0.5, 0.5, len(data["y"]))  # ties could make the best scale 0
    y[::10] += rng.uniform(10, 30, len(y[::10]))
    unit = draw(sampled_from([0.1, 1, 20]))
    return {**data, "y": np.round(unit * y).astype(int) if unit == 20 else unit * y}


@baseline
def least_squares(X, y):
    model = linear_model.LinearRegression().fit(X, y)
    return model.coef_, model.intercept_


@baseline
def descent(X, y, rate, steps):
    """Along each eigenvector, every step leaves the same share of the distance still to go."""
    curvatures, directions = np.linalg.eigh(2 * X.T @ X / len(X))
    best = directions.T @ np.linalg.lstsq(X, y)[0]
    path = (1 - (1 - rate * curvatures) ** np.arange(steps + 1)[:, None]) * best @ directions.T
    return path[-1], ((path @ X.T - y) ** 2).mean(axis=1)


def assert_descent(result, X, y, rate, steps):
    w, losses = items(result, 2)
    expected_w, expected_losses = descent(X, y, rate, steps)
    assert_close(w, expected_w, "w")
    losses = array(losses, (steps + 1,), "losses")
    assert_close(losses, expected_losses, "losses")


@baseline
def covariance(X, y, unit_noise):
    start = np.zeros(X.shape[1])
    options = {"jac": lambda X, *w: X, "absolute_sigma": unit_noise}
    return optimize.curve_fit(lambda X, *w: X @ w, X, y, start, **options)[1]


def huber_objective(X, y, w, b, s, epsilon, alpha):
    return s * (1 + 2 * special.huber(epsilon, (y - X @ w - b) / s)).sum() + alpha * w @ w


@baseline
def huber_minimum(X, y, epsilon, alpha):
    model = linear_model.HuberRegressor(epsilon=epsilon, alpha=alpha, max_iter=1000).fit(X, y)
    return huber_objective(X, y, model.coef_, model.intercept_, model.scale_, epsilon, alpha)


def assert_huber_optimal(model, X, y, epsilon=1.35, alpha=1e-4):
    w, b = array(model.coef_, X.shape[1:], "coef_"), number(model.intercept_, "intercept_")
    s = number(model.scale_, "scale_")
    assert s > 0, f"scale_ should be positive, but is {s:g}."
    reached = huber_objective(X, y, w, b, s, epsilon, alpha)
    assert_optimal(reached, huber_minimum(X, y, epsilon, alpha), 1e-6)
    return w, b


@check("least_squares", tall, cases=6)
def weights_and_intercept(student, X, y, X_new):
    """agrees with scikit-learn"""
    model = fitted(student.LinearRegression(), X, y)
    w, b = least_squares(X, y)
    assert_close(model.coef_, w, "coef_", atol=1e-6)
    assert_close(model.intercept_, b, "intercept_", atol=1e-6)
    assert_close(model.predict(X_new), X_new @ w + b, atol=1e-6)


@check("least_squares", regression(rows=(12, 25), features=(2, 2), regimes=["plain"]), cases=2)
def units(student, X, y, X_new):
    """the columns' units do not change the predictions"""
    model = fitted(student.LinearRegression(), X * [100, 0.01], y)
    w, b = least_squares(X, y)
    assert_close(model.predict(X_new * [100, 0.01]), X_new @ w + b, atol=1e-4)


@check("least_squares", dataset("diabetes", rows=60, new_rows=8), cases=1)
def least_squares_on_diabetes(student, X, y, X_new):
    """agrees with scikit-learn on the diabetes data"""
    w, b = least_squares(X, y)
    assert_close(fitted(student.LinearRegression(), X, y).predict(X_new), X_new @ w + b, atol=1e-3)


least_squares_contract = estimator_contract("least_squares", "LinearRegression", tall, atol=1e-5)


# The first has full rank, so that failing only the others points to the rank as the cause.
SMALL = [
    {"X": np.column_stack([[-1.0, -1.0, 1.0, 1.0], column]), "y": np.array([1.0, 2.0, 4.0, 7.0])}
    for column in ([0, 1, 0, 1], [-1, -1, 1, 1], [0, 0, 0, 0], [1, 1, 1, 1], [1, 1, 0, 0])
]


@check("rank_deficient", deficient(), cases=5, examples=SMALL)
def redundant_columns(student, X, y):
    """reaches the minimum with copied, constant or one-hot columns, or more columns than rows"""
    model = fitted(student.LinearRegression(), X, y)
    w, b = least_squares(X, y)
    assert_close(model.predict(X), X @ w + b, "the prediction for the training rows", atol=1e-5)
    plane = X @ array(model.coef_, w.shape, "coef_") + number(model.intercept_, "intercept_")
    assert_close(plane, X @ w + b, "X @ coef_ + intercept_", atol=1e-5)


@check("mse_gradient", regression(rows=(1, 12), features=(1, 4)), cases=8)
def slope(student, X, y):
    """agrees with finite differences of the mean squared error"""
    w = np.array([0.7, -1.2, 2.5, 0.1])[: X.shape[1]]
    assert_gradient(student.mse_gradient(X, y, w), lambda w: np.mean((X @ w - y) ** 2), w)


@check("gradient_descent", tall, rate=floats(0.001, 0.02), steps=integers(1, 6), cases=6)
def first_steps(student, X, y, rate, steps):
    """takes each step, and records the loss before the first and after every one"""
    result = student.gradient_descent(X, y, learning_rate=rate, n_steps=steps)
    assert_descent(result, X, y, rate, steps)


@check(
    "gradient_descent",
    examples=[
        {"options": {"n_steps": 0}},
        {"options": {"learning_rate": 0.5, "n_steps": 20}},
        {"options": {}},
    ],
)
def any_number_of_steps(student, options):
    """takes no step if so asked, goes on when the loss grows or settles, and has its defaults"""
    X, y = np.array([[1, -3], [1, 0], [1, 4]]), np.array([1, 5, 6])
    rate, steps = options.get("learning_rate", 0.01), options.get("n_steps", 1000)
    assert_descent(student.gradient_descent(X, y, **options), X, y, rate, steps)


@check("ols_covariance", tall, variance=sampled_from([0.0, 0.25, 3, 7.5]), cases=4)
def known_noise(student, X, y, variance):
    """uses the noise variance that it is given"""
    result = student.ols_covariance(X, y, noise_variance=variance)
    assert_close(result, variance * covariance(X, y, True))


@check("ols_covariance", tall, cases=4)
def estimated_noise(student, X, y):
    """estimates the noise variance from the residuals, as SciPy does"""
    assert_close(student.ols_covariance(X, y), covariance(X, y, False))


@check("huber", with_outliers(), cases=4, hint=NOT_CONVERGED)
def huber_reaches_minimum(student, X, y, X_new):
    """reaches the minimum on data with outliers, and predicts from its weights"""
    model = fitted(student.HuberRegressor(), X, y)
    w, b = assert_huber_optimal(model, X, y)
    assert_close(model.predict(X_new), X_new @ w + b)


@check("huber", dataset("diabetes", rows=60, standardise=True), cases=1, hint=NOT_CONVERGED)
def huber_on_diabetes(student, X, y):
    """reaches the minimum on four columns of the diabetes data"""
    assert_huber_optimal(fitted(student.HuberRegressor(), X[:, :4], y), X[:, :4], y)


# Two correct fits may stop at different points near the minimum.
huber_contract = estimator_contract(
    "huber",
    "HuberRegressor",
    regression(rows=(20, 24), features=(1, 2), regimes=["plain"]),
    params={"epsilon": 2.0},
    atol=0.1,
)


@check("huber_parameters", with_outliers(), epsilon=floats(1.5, 1.9), cases=3, hint=NOT_CONVERGED)
def huber_epsilon(student, X, y, epsilon):
    """epsilon sets where the loss turns from quadratic to linear"""
    model = fitted(student.HuberRegressor(epsilon=epsilon), X, y)
    assert_huber_optimal(model, X, y, epsilon=epsilon)


@check("huber_parameters", with_outliers(), alpha=floats(0.2, 3), cases=3, hint=NOT_CONVERGED)
def huber_alpha(student, X, y, alpha):
    """alpha penalises the weights, and not the intercept"""
    assert_huber_optimal(fitted(student.HuberRegressor(alpha=alpha), X, y), X, y, alpha=alpha)
