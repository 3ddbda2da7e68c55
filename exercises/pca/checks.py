import numpy as np
from hypothesis.strategies import composite, integers, sampled_from
from sklearn.decomposition import PCA

from grader.checks import (
    array,
    assert_close,
    assert_close_up_to_sign,
    assert_equal,
    assert_same_subspace,
    baseline,
    check,
    dataset,
    estimator_contract,
    fitted,
    generators,
    matrix,
)


def cloud(rng, n, spreads):
    """n rows, away from the origin, with exactly these deviations along random directions."""
    p = len(spreads)
    scores = np.linalg.qr(np.column_stack([np.ones(n), rng.normal(size=(n, p))]))[0][:, 1:]
    directions = np.linalg.qr(rng.normal(size=(p, p)))[0]
    return np.sqrt(n - 1) * scores * spreads @ directions + rng.uniform(-5, 5, p)


@composite
def distinct(draw):
    """The variances are well apart, so each component is unique up to its sign."""
    n, p, rng = draw(integers(7, 20)), draw(integers(2, 5)), draw(generators)
    X = cloud(rng, n, 6 / rng.uniform(1.3, 2, p).cumprod())
    k = 1 + draw(integers(0, 3)) % p
    return {"X": X, "k": k, "X_new": rng.normal(0, 3, (6, p)), "Z": rng.normal(size=(6, k))}


awkward = matrix(rows=(8, 12), features=(2, 4), regimes=["extreme", "constant", "collinear"])
wide = matrix(rows=(2, 5), features=(6, 8), regimes=["uncentred"])
digits = dataset("digits", rows=30).map(lambda data: {"X": data["X"][:, :24].astype(int)})
any_shape = sampled_from([awkward, awkward, awkward, wide, wide, digits]).flatmap(lambda data: data)


@baseline
def expected(X, k, attribute):
    return getattr(solved(X, k), attribute)


@baseline
def mapped(X, k, method, rows, whiten=False):
    return getattr(solved(X, k, whiten), method)(rows)


@baseline
def solved(X, k, whiten=False):
    return PCA(k, whiten=whiten, svd_solver="full").fit(X)


def signs(model, X, k):
    """The sign of each of the student's components beside scikit-learn's."""
    return assert_close_up_to_sign(
        model.components_, expected(X, k, "components_"), "components_", atol=1e-6
    )


def assert_principal(model, X, k):
    """Holds for every valid choice of components, however close their variances are."""
    variances = expected(X, k, "explained_variance_")
    rows = array(model.components_, (len(variances), X.shape[1]), "components_")
    assert_close(rows @ rows.T, np.eye(len(rows)), "components_ @ components_.T", atol=1e-6)
    covariance, atol = np.cov(rows @ X.T), 1e-7 * variances[0]
    assert_close(covariance.diagonal(), variances, "the variance along components_", atol=atol)
    assert_close(covariance, np.diag(variances), "the covariance along components_", atol=atol)


def assert_variances(model, X, k):
    # A singular value of 0, found as the root of an eigenvalue, is off by 1e-8 of the largest.
    for name in ("explained_variance_", "explained_variance_ratio_", "singular_values_"):
        values = expected(X, k, name)
        assert_close(getattr(model, name), values, name, atol=1e-6 * values[0])


@check("components", distinct(), cases=6)
def components(student, X, k):
    """finds scikit-learn's mean and components, with either sign"""
    model = fitted(student.PCA(n_components=k), X)
    assert_close(model.mean_, expected(X, k, "mean_"), "mean_")
    rows = array(model.components_, (k, X.shape[1]), "components_")
    projection = expected(X, k, "components_").T @ expected(X, k, "components_")
    assert_close(rows.T @ rows, projection, "components_.T @ components_", atol=1e-6)
    signs(model, X, k)
    assert_equal(model.n_components_, k, "n_components_")


@check("components", any_shape, cases=6)
def components_of_any_shape(student, X):
    """keeps min(n, p) components by default, on wide, degenerate and digits data too"""
    model = fitted(student.PCA(), X)
    assert_principal(model, X, None)
    assert_equal(model.n_components_, min(X.shape), "n_components_")


@check("components", rng=generators, cases=2)
def equal_variances(student, rng):
    """two directions of equal variance give some orthonormal basis of their plane"""
    X = cloud(rng, 9, np.array([3, 3, 1, 0.5]))
    model = fitted(student.PCA(n_components=2), X)
    assert_same_subspace(model.components_, expected(X, 2, "components_"), "components_")
    assert_principal(model, X, 2)


@check("components", distinct(), cases=1)
def parameters_are_kept(student, X):
    """fit ignores y, and leaves n_components as it was given"""
    model = fitted(student.PCA(), X, np.arange(len(X)))
    assert model.n_components is None, "n_components was None before fit, and should still be."
    assert_principal(model, X, None)


@check("explained_variance", distinct(), cases=6)
def variances(student, X, k):
    """the variances, their shares and the singular values agree with scikit-learn"""
    assert_variances(fitted(student.PCA(n_components=k), X), X, k)


@check("explained_variance", any_shape, cases=6)
def variances_of_any_shape(student, X):
    """they agree on wide, degenerate and digits data too"""
    assert_variances(fitted(student.PCA(), X), X, None)


@check("transform", distinct(), cases=4)
def scores(student, X, k, X_new):
    """gives new rows their coordinates along components_"""
    model = fitted(student.PCA(n_components=k), X)
    Z = array(model.transform(X_new), (len(X_new), k))
    assert_close(
        Z * signs(model, X, k),
        mapped(X, k, "transform", X_new),
        "the result, given scikit-learn's signs,",
    )


@check("transform", digits, cases=1)
def scores_on_digits(student, X):
    """the scores of the digits, whose pixels are integers, are centred and uncorrelated"""
    Z = array(student.PCA(n_components=5).fit_transform(X), (len(X), 5))
    assert_close(abs(Z.mean(axis=0)), np.zeros(5), "the size of the mean scores", atol=1e-6)
    variances = expected(X, 5, "explained_variance_")
    assert_close(np.cov(Z.T), np.diag(variances), "the covariance matrix of the scores", atol=1e-5)


contract = estimator_contract(
    "transform", "PCA", distinct(), params={"n_components": 2}, method="transform"
)


@check("inverse_transform", distinct(), cases=4)
def reconstruction(student, X, k, Z):
    """turns scores back into rows"""
    model = fitted(student.PCA(n_components=k), X)
    rows = model.inverse_transform(Z * signs(model, X, k))
    assert_close(rows, mapped(X, k, "inverse_transform", Z))


@check("variance_share", distinct(), position=sampled_from([0.01, 0.5, 0.99]), cases=9)
def share(student, X, k, position):
    """a share keeps the fewest components that explain more than it"""
    ratios = expected(X, None, "explained_variance_ratio_")
    share = float(ratios[: k - 1].sum() + position * ratios[k - 1])
    model = fitted(student.PCA(n_components=share), X)
    assert_equal(model.n_components_, k, "n_components_")
    signs(model, X, k)
    assert_variances(model, X, k)
    assert_close(model.n_components, share, "n_components after fit")


@check("whiten", distinct(), cases=4)
def whitening(student, X, k, X_new, Z):
    """transform rescales the scores to variance 1, and inverse_transform undoes that"""
    model = fitted(student.PCA(n_components=k, whiten=True), X)
    flips = signs(model, X, k)
    scores = array(model.transform(X_new), (len(X_new), k)) * flips
    assert_close(
        scores, mapped(X, k, "transform", X_new, True), "the result, given scikit-learn's signs,"
    )
    assert_close(model.inverse_transform(Z * flips), mapped(X, k, "inverse_transform", Z, True))
    assert_variances(model, X, k)
