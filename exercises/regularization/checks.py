import numpy as np
from hypothesis.strategies import composite, floats, integers, sampled_from
from sklearn import linear_model

from grader.checks import (
    array,
    assert_close,
    assert_optimal,
    baseline,
    check,
    dataset,
    estimator_contract,
    fitted,
    generators,
    number,
    regression,
)

REGIMES = ("plain", "uncentred", "scaled", "integer", "constant", "collinear")
NOT_CONVERGED = (
    "If the objective is only a little too high, you may be stopping too soon. If it is far too "
    "high, compare what you minimise with the docstring, term by term."
)
# More columns than rows, and a constant one whose mean is not exact in floating point.
WIDE = {
    "X": np.array([[1, 0, 2, -1, 0.1], [0, 3, 1, 1, 0.1], [-2, 1, 0, 2, 0.1]]),
    "y": np.array([9.0, 2.0, -1.0]),
    "X_new": np.ones((2, 5)),
    "alpha": 0.3,
}


@composite
def correlated(draw, features=(2, 5), regimes=REGIMES):
    """Columns with correlation 0.6, of which two matter.

    Their covariance is built rather than sampled, and their scales differ at most fourfold. That
    bounds the condition number, and so the passes that a first-order solver needs, on every draw.
    """
    rng, n, p = draw(generators), draw(integers(12, 24)), draw(integers(*features))
    noise = rng.normal(size=(n, p))
    X = (
        np.linalg.qr(noise - noise.mean(axis=0))[0]
        @ np.linalg.cholesky(n * (0.6 + 0.4 * np.eye(p))).T
    )
    y = X[:, :2] @ rng.uniform([3, -3], [5, -1]) + rng.uniform(3, 6) + rng.normal(size=n)
    X = rng.permutation(X, axis=1)
    match draw(sampled_from(regimes)):
        case "uncentred":
            X = X + rng.uniform(0.5, 1.5, p) * rng.choice([-1, 1], p)
        case "scaled":
            X = X * 2.0 ** rng.uniform(-1, 1, p)
        case "integer":
            X, y = np.round(3 * X).astype(int), np.round(y).astype(int)
        case "constant":
            X = np.insert(X, rng.integers(p + 1), rng.choice([0.0, 1.5]), axis=1)
        case "collinear":
            X = np.column_stack([X, 2 * X[:, 0]])
    return {"X": X, "y": y, "X_new": rng.normal(size=(4, X.shape[1]))}


@baseline
def ridge(X, y, alpha):
    model = linear_model.Ridge(alpha=alpha).fit(X, y)
    return model.coef_, model.intercept_


@baseline
def elastic_net(X, y, alpha, l1_ratio):
    if l1_ratio == 0:
        return ridge(X, y, len(X) * alpha)
    model = linear_model.ElasticNet(alpha, l1_ratio=l1_ratio, tol=1e-12, max_iter=100_000).fit(X, y)
    return model.coef_, model.intercept_


def assert_minimum(model, X, y, X_new, alpha, l1_ratio):
    def objective(w, b):
        penalty = l1_ratio * np.abs(w).sum() + (1 - l1_ratio) * w @ w / 2
        return np.mean((y - X @ w - b) ** 2) / 2 + alpha * penalty

    w, b = array(model.coef_, X.shape[1:], "coef_"), number(model.intercept_, "intercept_")
    assert_optimal(objective(w, b), objective(*elastic_net(X, y, alpha, l1_ratio)), 1e-6)
    assert_close(model.predict(X_new), X_new @ w + b)


def assert_ridge(model, X, y, X_new, alpha):
    w, b = ridge(X, y, alpha)
    assert_close(model.coef_, w, "coef_", atol=1e-6)
    assert_close(model.intercept_, b, "intercept_", atol=1e-6)
    assert_close(model.predict(X_new), X_new @ w + b, atol=1e-6)


small = correlated(features=(2, 3), regimes=["plain", "uncentred"])
diabetes = dataset("diabetes", rows=60, new_rows=4, standardise=True)
alphas = floats(0.1, 0.6)


@check(
    "ridge",
    regression(rows=(4, 20), regimes=REGIMES),
    alpha=floats(0.2, 9),
    cases=6,
    examples=[WIDE],
)
def ridge_weights(student, X, y, X_new, alpha):
    """agrees with scikit-learn"""
    assert_ridge(fitted(student.Ridge(alpha=alpha), X, y), X, y, X_new, alpha)


@check("ridge", dataset("diabetes", rows=60, new_rows=4), cases=1)
def ridge_on_diabetes(student, X, y, X_new):
    """agrees with scikit-learn on the diabetes data"""
    assert_ridge(fitted(student.Ridge(), X, y), X, y, X_new, 1.0)


ridge_contract = estimator_contract("ridge", "Ridge", small, atol=1e-5)


@check(
    "soft_threshold",
    examples=[
        {
            "z": np.array([-4, -1, 0, 1, 2, 7]),
            "threshold": 1.5,
            "result": [-2.5, 0, 0, 0, 0.5, 5.5],
        },
        {"z": np.array([-2.0, 2.0, 2.25]), "threshold": 2, "result": [0, 0, 0.25]},
        {"z": np.array([-0.5, 3.0]), "threshold": 0, "result": [-0.5, 3]},
        {"z": -3.0, "threshold": 0.5, "result": -2.5},
        {"z": 0.25, "threshold": 0.5, "result": 0},
    ],
)
def worked_examples(student, z, threshold, result):
    """shrinks arrays, integers and single numbers"""
    assert_close(student.soft_threshold(z, threshold), result, atol=0)


@check(
    "soft_threshold",
    generators.map(lambda rng: {"z": rng.normal(0, 3, 12)}),
    threshold=floats(0.2, 3),
    cases=4,
)
def shrinks(student, z, threshold):
    """entries within the threshold vanish, and the others move by the threshold"""
    result = array(student.soft_threshold(z, threshold), z.shape)
    above, below = z > threshold, z < -threshold
    vanished = result[~above & ~below]
    assert_close(vanished, np.zeros(len(vanished)), "the result within the threshold", atol=0)
    assert_close(result[above] + threshold, z[above], "the result plus the threshold, above it,")
    assert_close(result[below] - threshold, z[below], "the result less the threshold, below it,")


@check("lasso", correlated(), alpha=alphas, cases=6, examples=[WIDE], hint=NOT_CONVERGED)
def lasso_reaches_minimum(student, X, y, X_new, alpha):
    """reaches the minimum, and predicts from its weights"""
    assert_minimum(fitted(student.Lasso(alpha=alpha), X, y), X, y, X_new, alpha, 1)


@check("lasso", diabetes, cases=1, hint=NOT_CONVERGED)
def lasso_on_diabetes(student, X, y, X_new):
    """reaches the minimum on five columns of the diabetes data"""
    assert_minimum(fitted(student.Lasso(), X[:, :5], y), X[:, :5], y, X_new[:, :5], 1.0, 1)


# Two correct fits may stop at different points near the minimum.
lasso_contract = estimator_contract("lasso", "Lasso", small, params={"alpha": 0.2}, atol=0.1)


@check(
    "exact_zeros",
    correlated(features=(4, 6)),
    alpha=sampled_from([0.4, 0.8, 1.5, 50]),
    cases=4,
    hint="A step along the penalty's slope jumps over 0. Soft thresholding stops there.",
)
def zeros_are_exact(student, X, y, X_new, alpha):
    """the lasso gives a weight of exactly 0 to columns that it does not need"""
    model = fitted(student.Lasso(alpha=alpha), X, y)
    w, b = elastic_net(X, y, alpha, 1)
    unused = np.abs(X.T @ (y - X @ w - b)) / len(X) < 0.8 * alpha
    weights = array(model.coef_, w.shape, "coef_")
    assert_close(weights * unused, np.zeros(len(w)), "coef_, in the unneeded columns,", atol=0)
    assert_minimum(model, X, y, X_new, alpha, 1)


@check(
    "elastic_net",
    correlated(),
    alpha=alphas,
    l1_ratio=sampled_from([0.2, 0.7, 0.9]),
    cases=6,
    examples=[{**WIDE, "l1_ratio": ratio} for ratio in (0.0, 0.3, 1.0)],
    hint=NOT_CONVERGED,
)
def elastic_net_reaches_minimum(student, X, y, X_new, alpha, l1_ratio):
    """reaches the minimum for any mix of the penalties, and predicts from its weights"""
    model = fitted(student.ElasticNet(alpha=alpha, l1_ratio=l1_ratio), X, y)
    assert_minimum(model, X, y, X_new, alpha, l1_ratio)


@check("elastic_net", diabetes, cases=1, hint=NOT_CONVERGED)
def elastic_net_on_diabetes(student, X, y, X_new):
    """reaches the minimum on the diabetes data"""
    assert_minimum(fitted(student.ElasticNet(), X, y), X, y, X_new, 1.0, 0.5)


elastic_net_contract = estimator_contract("elastic_net", "ElasticNet", small, atol=0.1)
