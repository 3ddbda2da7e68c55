import numpy as np
from hypothesis.strategies import composite, integers, sampled_from
from sklearn import datasets, svm
from sklearn.metrics import pairwise

from grader.checks import (
    array,
    assert_at_least,
    assert_at_most,
    assert_close,
    assert_equal,
    assert_optimal,
    baseline,
    check,
    class_labels,
    estimator_contract,
    fitted,
    generators,
    indices,
    matrix,
)

DUAL_GAP, PRIMAL_GAP, SLACK, TRIES = 0.01, 0.05, 1e-3, 8
# Seeds of `problem`. On those left out, simplified SMO often stops early or leaves a poor b.
PROBLEMS = [index for index in range(36) if index not in (2, 9, 21, 23, 24, 30)]
LINEAR = {"kernel": "linear"}
KERNELS = [
    {"kernel": "rbf", "gamma": 2},
    {"kernel": "rbf", "gamma": 0.7},
    {"kernel": "poly", "degree": 2, "gamma": 0.6, "coef0": 1.0},
    {"kernel": "poly", "degree": 3, "gamma": 0.4, "coef0": 0.5},
]

sk = baseline(pairwise)
points = matrix(rows=(1, 6), new_rows=3).map(lambda data: {"X": data["X"], "Y": data["X_new"]})


def problem(index):
    """Rows of two overlapping classes of unequal size, their codes, and C."""
    rng = np.random.default_rng(index)
    n, p = rng.integers(9, 14), rng.integers(2, 4)
    codes = (np.arange(n) < rng.integers(3, (n + 1) // 2)).astype(int)
    X = rng.uniform(-1, 1, (n, p)) * rng.uniform(0.6, 1.4, p)
    return X + np.outer(codes - 0.2, rng.uniform(0.4, 1, p)), codes, [0.3, 0.8, 2][index % 3]


@composite
def problems(draw):
    """One of a fixed set of problems, rotated, shuffled and relabelled, so no harder than it was.

    A freely drawn problem would now and then be too hard for the solvers that the docstring
    promises. The tests run SMO and projected gradient ascent on every member of the set.
    """
    X, codes, C = problem(draw(sampled_from(PROBLEMS)))
    rng, p = draw(generators), X.shape[1]
    X = X @ np.linalg.qr(rng.normal(size=(p, p)))[0]
    order, y = rng.permutation(len(X)), rng.permutation(draw(class_labels(2)))[codes]
    return {"X": X[order], "y": y[order], "C": C, "X_new": rng.normal(size=(5, p))}


@composite
def clusters(draw):
    """Two small, tight groups, so that every sound solver labels X_new alike."""
    rng, p = draw(generators), draw(integers(1, 3))
    codes = np.append(rng.permutation([0, 0, 1, 1, 1]), [0, 1, 1, 0])
    X = np.outer(codes - 0.4, rng.choice([-2, 2], p)) + rng.uniform(-0.1, 0.1, (9, p))
    y = draw(class_labels(2))[codes]
    return {"X": X[:5], "y": y[:5], "X_new": X[5:]}


@baseline
def irises():
    X, y = datasets.load_iris(return_X_y=True)
    X, y = X[50::6], y[50::6]
    return (X - X.mean(axis=0)) / X.std(axis=0), y


@baseline
def gram(X, Y, kernel, **parameters):
    return pairwise.pairwise_kernels(X, Y, metric=kernel, **parameters)


@baseline
def maximum(K, signs, C):
    model = svm.SVC(C=C, kernel="precomputed", tol=1e-7).fit(K, signs)
    return dual(K[np.ix_(model.support_, model.support_)], model.dual_coef_[0])


def signs_of(y):
    return np.where(y == np.unique(y)[1], 1, -1)


def dual(K, products):
    return np.abs(products).sum() - products @ K @ products / 2


def products_of(model, X, y, C):
    """alpha_i y_i for every row, which must be feasible."""
    support = indices(model.support_, len(X), what="support_")
    assert len(set(support)) == len(support) > 0, "support_ should list some rows, each once."
    products = np.zeros(len(X))
    products[support] = array(model.dual_coef_, (1, len(support)), "dual_coef_")[0]
    assert_close(model.support_vectors_, X[support], "support_vectors_, beside X[support_],")
    assert_at_least((products * signs_of(y)).min(), -SLACK, "the least alpha_i (dual_coef_ / y_i)")
    assert_at_most(np.abs(products).max(), C + SLACK, "the largest alpha_i")
    assert_at_most(abs(products.sum()), SLACK, "the size of sum_i alpha_i y_i")
    return products


def solved(student, X, y, C, kernel):
    """A model whose alpha is near enough to the best, and its alpha_i y_i."""
    K, order, products = gram(X, X, **kernel), np.arange(len(X)), np.zeros(len(X))
    for attempt in range(TRIES):
        model = fitted(student.SVC(C=C, **kernel), X[order], y[order])
        products[order] = products_of(model, X[order], y[order], C)
        shortfall = 1 - dual(K, products) / maximum(K, signs_of(y), C)
        if shortfall <= DUAL_GAP:
            break
        order = np.random.default_rng(attempt).permutation(len(X))
    assert_at_most(100 * shortfall, 100 * DUAL_GAP, "the percentage of D below its maximum")
    return model, products


def intercept(model):
    return array(model.intercept_, (1,), "intercept_")[0]


def assert_good_intercept(student, X, y, C, kernel):
    # These tries keep the order of the rows, or a b taken from the first row would pass by luck.
    for _ in range(TRIES):
        model, products = solved(student, X, y, C, kernel)
        sums = gram(X, X, **kernel) @ products
        candidates = np.append(intercept(model), np.linspace(-5, 5, 501))
        hinges = np.clip(1 - signs_of(y) * (sums + candidates[:, None]), 0, None)
        primals = products @ sums / 2 + C * hinges.sum(axis=1)
        if primals[0] <= (1 + PRIMAL_GAP) * primals.min():
            break
    assert_optimal(primals[0], primals.min(), PRIMAL_GAP, "P, as a function of b with your alpha,")
    return model, products


def assert_scores(model, products, X, X_new, kernel):
    scores = array(model.decision_function(X_new), (len(X_new),), "decision_function")
    sums = products @ gram(X, X_new, **kernel)
    # Rows with a negligible alpha may be left out of support_ and yet count in the score.
    assert_close(scores - intercept(model), sums, "decision_function - intercept_", atol=2e-3)


@check("linear_kernel", points, cases=4)
def linear(student, X, Y):
    """agrees with scikit-learn, with and without Y"""
    assert_close(student.linear_kernel(X, Y), sk.linear_kernel(X, Y))
    assert_close(student.linear_kernel(X), sk.linear_kernel(X))


@check(
    "polynomial_kernel",
    points,
    degree=integers(1, 4),
    gamma=sampled_from([0.3, 2]),
    coef0=sampled_from([0, -1.5, 2]),
    cases=6,
)
def polynomial(student, X, Y, degree, gamma, coef0):
    """agrees with scikit-learn"""
    options = {"degree": degree, "gamma": gamma, "coef0": coef0}
    assert_close(student.polynomial_kernel(X, Y, **options), sk.polynomial_kernel(X, Y, **options))


@check("polynomial_kernel", points, cases=4)
def polynomial_defaults(student, X):
    """Y defaults to X, and gamma to 1 / p"""
    assert_close(student.polynomial_kernel(X), sk.polynomial_kernel(X))


@check("rbf_kernel", points, gamma=sampled_from([0.02, 0.3, 2]), cases=6)
def rbf(student, X, Y, gamma):
    """agrees with scikit-learn"""
    assert_close(student.rbf_kernel(X, Y, gamma=gamma), sk.rbf_kernel(X, Y, gamma=gamma))


@check("rbf_kernel", points, cases=4)
def rbf_defaults(student, X):
    """Y defaults to X, and gamma to 1 / p"""
    assert_close(student.rbf_kernel(X), sk.rbf_kernel(X))


def assert_verdict(student, K, valid, **options):
    verdict = array(student.is_valid_gram(np.array(K), **options), ())
    assert bool(verdict) == valid, f"The result should be {valid}."


@check("is_valid_gram", rng=generators, scale=sampled_from([1e-12, 1.0, 1e12]), cases=3)
def eigenvalues(student, rng, scale):
    """eigenvalues may be positive or 0, but not negative, at any scale"""
    Q = np.linalg.qr(rng.normal(size=(6, 6)))[0]
    assert_verdict(student, scale * (Q * [1, 2, 3, 4, 5, 6]) @ Q.T, True)
    assert_verdict(student, scale * (Q * [0, 0, 0, 0, 0, 6]) @ Q.T, True)
    assert_verdict(student, scale * (Q * [-0.01, -0.01, 3, 4, 5, 6]) @ Q.T, False)


@check("is_valid_gram")
def small_matrices(student):
    """judges by the eigenvalues, not by the signs of entries or of the determinant"""
    assert_verdict(student, [[2, -1], [-1, 2]], True)
    assert_verdict(student, [[0, 0], [0, 0]], True)
    assert_verdict(student, [[1, 2, 2], [2, 1, 2], [2, 2, 1]], False)
    assert_verdict(student, [[-1]], False)


@check("is_valid_gram")
def symmetry(student):
    """a matrix that is not symmetric is not valid"""
    assert_verdict(student, [[2, 1], [0, 2]], False)
    assert_verdict(student, [[2, 0], [1, 2]], False)
    assert_verdict(student, [[2e-12, 1e-12], [0, 2e-12]], False)


@check("is_valid_gram")
def tolerance(student):
    """the slack is tol times the largest entry in size"""
    for tol, options in [(1e-8, {}), (1e-3, {"tol": 1e-3})]:
        for error, valid in [(70 * tol, True), (140 * tol, False)]:
            assert_verdict(student, [[100, 0], [0, -error]], valid, **options)
            assert_verdict(student, [[100, error], [0, 50]], valid, **options)


def tiny(rows, labels, C):
    return {"X": np.array(rows), "y": np.array(labels), "C": C}


# Every alpha_i is 0 or C, so no row lies on the margin to give b.
AT_BOUNDS = [
    tiny([[-1], [1], [0], [2], [3], [4]], [7, 7, 3, 3, 3, 3], 0.05),
    tiny([[0], [1], [2], [3], [4]], ["no", "no", "yes", "yes", "yes"], 0.1),
]
OUTLIER = tiny([[3], [-1], [0], [1], [2], [2], [3]], [0, 0, 0, 0, 1, 1, 1], 1)
REPEATED = tiny([[0, 0], [0, 0], [2, 1], [1, 0], [1, 0], [2, 1], [-1, 1]], [0, 0, 1, 0, 1, 1, 0], 1)


@check("dual", problems(), examples=[*AT_BOUNDS, REPEATED], cases=4)
def feasible_and_optimal(student, X, y, C):
    """with the linear kernel, alpha is feasible and within 1% of the maximum"""
    model, _ = solved(student, X, y, C, LINEAR)
    assert_equal(model.classes_, np.unique(y), "classes_")


@check("intercept", examples=AT_BOUNDS)
def none_on_the_margin(student, X, y, C):
    """b is right when every alpha is 0 or C"""
    assert_good_intercept(student, X, y, C, LINEAR)


@check("intercept", examples=[OUTLIER, REPEATED])
def some_inside_the_margin(student, X, y, C):
    """rows with alpha = C do not drag b along"""
    assert_good_intercept(student, X, y, C, LINEAR)


@check("intercept", problems(), cases=3)
def overlapping_classes(student, X, y, C):
    """b brings P within 5% of the least that it can be"""
    assert_good_intercept(student, X, y, C, LINEAR)


@check("predict", clusters(), rng=generators, cases=2)
def scores_and_labels(student, X, y, rng):
    """scores follow dual_coef_ and intercept_, and their sign picks the label"""
    model = fitted(student.SVC(**LINEAR), X, y)
    # Rows all along the line between the classes, and a little off it.
    first, second = (X[y == label].mean(axis=0) for label in np.unique(y))
    X_new = np.linspace(first, second, 20) + rng.uniform(-0.05, 0.05, (20, X.shape[1]))
    assert_scores(model, products_of(model, X, y, 1), X, X_new, LINEAR)
    scores = array(model.decision_function(X_new), (20,))
    assert_equal(model.predict(X_new), np.where(scores < 0, *np.unique(y)), "predict")


contract = estimator_contract("predict", "SVC", clusters(), params=LINEAR, classifier=True)


@check("kernels", problems(), kernel=sampled_from(KERNELS), cases=4)
def fits_and_scores(student, X, y, C, X_new, kernel):
    """fits and scores with the chosen kernel, degree, gamma and coef0"""
    assert_scores(*assert_good_intercept(student, X, y, C, kernel), X, X_new, kernel)


@check("kernels")
def on_iris(student):
    """fits versicolor against virginica with the RBF kernel"""
    (X, y), kernel = irises(), {"kernel": "rbf", "gamma": 0.4}
    assert_scores(*assert_good_intercept(student, X, y, 1.0, kernel), X, X[:4] + 0.5, kernel)


# Both rows have alpha = C whatever gamma is, so only gamma can change the scores.
PAIR, PAIR_Y = np.array([[0, 1, 2], [1, 2, 3]]), np.array([0, 1])
PAIR_NEW = np.array([[0.5, 0.0, 2.0], [1.0, 3.0, 2.5], [2.0, 2.0, 4.0]])


def assert_gamma(model, X, y, X_new, **kernel):
    products = products_of(fitted(model, X, y), X, y, 1)
    assert_at_least(np.abs(products).max(), 0.01, "the largest alpha_i")
    assert_scores(model, products, X, X_new, kernel)


@check("gamma")
def scale(student):
    """the default, "scale", takes gamma from the variance of all the training entries"""
    assert_gamma(student.SVC(), PAIR, PAIR_Y, PAIR_NEW, kernel="rbf", gamma=4 / 11)


@check("gamma")
def auto(student):
    """gamma="auto" means 1 / p"""
    model = student.SVC(gamma="auto")
    assert_gamma(model, PAIR / 2, PAIR_Y, PAIR_NEW / 2, kernel="rbf", gamma=1 / 3)


@check("gamma", hint="Keep the value that fit works out apart from the parameter self.gamma.")
def second_fit(student):
    """a second fit works gamma out afresh"""
    model = fitted(student.SVC(), PAIR, PAIR_Y)
    assert_gamma(model, 2 * PAIR, PAIR_Y, 2 * PAIR_NEW, kernel="rbf", gamma=1 / 11)


@check("gamma")
def scale_for_poly(student):
    """the polynomial kernel uses "scale" too, and coef0 defaults to 0"""
    model, kernel = student.SVC(kernel="poly"), {"degree": 3, "gamma": 4 / 11, "coef0": 0}
    assert_gamma(model, PAIR - 1, PAIR_Y, PAIR_NEW, kernel="poly", **kernel)
