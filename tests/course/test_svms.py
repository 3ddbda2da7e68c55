"""The multiclass and SVM references give known results, and their checks suit textbook solvers."""

import numpy as np
import pytest
from sklearn import svm
from sklearn.datasets import load_iris, make_classification
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, cross_val_score, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from exercises.kernel_svm import checks as kernel_checks
from exercises.linear_svm import checks as linear_checks
from solutions.kernel_svm import kernel_svm
from solutions.linear_svm import linear_svm
from solutions.multiclass import multiclass


def split(X, y):
    return train_test_split(X, y, test_size=0.3, random_state=0)


@pytest.fixture(scope="module")
def two_classes():
    return split(
        *make_classification(300, 2, n_redundant=0, n_clusters_per_class=1, random_state=42)
    )


@pytest.mark.parametrize(
    ("scheme", "accuracy"),
    [(multiclass.OneVsRestClassifier, 0.955556), (multiclass.OneVsOneClassifier, 0.977778)],
)
def test_multiclass_accuracy_on_iris(scheme, accuracy):
    X, X_test, y, y_test = split(*load_iris(return_X_y=True))
    model = scheme(LogisticRegression(max_iter=1000)).fit(X, y)
    assert model.score(X_test, y_test) == pytest.approx(accuracy, abs=1e-6)


@pytest.mark.parametrize(
    ("model", "options", "accuracy"),
    [
        (linear_svm.LinearSVM(), {"kernel": "linear"}, 0.944),
        (kernel_svm.SVC(kernel="linear"), {"kernel": "linear"}, 0.944),
        (kernel_svm.SVC(kernel="poly"), {"kernel": "poly"}, 0.911),
        (kernel_svm.SVC(gamma=1), {"gamma": 1}, 0.967),
    ],
    ids=["primal", "linear", "poly", "rbf"],
)
def test_svm_accuracy(two_classes, model, options, accuracy):
    X, X_test, y, y_test = two_classes
    assert model.fit(X, y).score(X_test, y_test) == pytest.approx(accuracy, abs=5e-4)
    # Both solvers stop just short of the optimum, so the scores agree only to about 1%.
    scores = svm.SVC(tol=1e-8, **options).fit(X, y).decision_function(X_test)
    assert model.decision_function(X_test) == pytest.approx(scores, rel=0.01, abs=0.01)


@pytest.mark.parametrize(
    ("model", "parameter", "first_row"),
    [
        (multiclass.OneVsRestClassifier(LogisticRegression()), "estimator__C", 0),
        (multiclass.OneVsOneClassifier(LogisticRegression()), "estimator__C", 0),
        (linear_svm.LinearSVM(), "C", 50),
        (kernel_svm.SVC(), "C", 50),
    ],
)
def test_works_with_scikit_learn(model, parameter, first_row):
    X, y = (values[first_row:] for values in load_iris(return_X_y=True))
    pipeline = make_pipeline(StandardScaler(), model)
    grid = {f"{pipeline.steps[-1][0]}__{parameter}": [0.1, 3]}
    search = GridSearchCV(pipeline, grid, cv=2, error_score="raise").fit(X, y)
    assert cross_val_score(search.best_estimator_, X, y, cv=2).mean() > 0.85


def padded(arrays):
    """One stack of arrays, filled out with zeros, so that all problems are solved at once."""
    shape = np.max([array.shape for array in arrays], axis=0)
    widths = [[(0, missing) for missing in shape - array.shape] for array in arrays]
    return np.array([np.pad(*pair) for pair in zip(arrays, widths, strict=True)])


@pytest.mark.parametrize(
    ("steps", "rate"),
    [(2000, lambda t: 1 / t), (1000, lambda t: 0.1 / t**0.5), (6000, lambda t: 0.001)],
    ids=["as promised", "root", "constant"],
)
def test_subgradient_descent_needs_half_the_gap(steps, rate):
    problems = [
        *(case.values() for case in linear_checks.TELLING),
        (*linear_checks.irises(), 1.0),
        *map(linear_checks.problem, linear_checks.PROBLEMS),
    ]
    problems = [(X - X.mean(axis=0), kernel_checks.signs_of(y), C) for X, y, C in problems]
    Xs, ys, Cs = zip(*problems, strict=True)
    X, y, C = padded(Xs), padded(ys), np.array(Cs)[:, None]
    w, b = np.zeros_like(X[:, 0]), np.zeros_like(C)
    for t in range(1, steps + 1):
        pull = C * y * (y * (np.matvec(X, w) + b) < 1)
        w, b = w - rate(t) * (w - np.vecmat(pull, X)), b + rate(t) * pull.sum(1, keepdims=True)
    for (X, y, C), weights, intercept in zip(problems, w, b, strict=True):
        reached = linear_checks.objective(X, y, weights[: X.shape[1]], intercept, C)
        assert reached <= (1 + linear_checks.GAP / 2) * linear_checks.minimum(X, y, C)


@pytest.fixture(scope="module")
def dual_problems():
    """The Gram matrix, signs and C of every problem whose dual the checks judge."""
    checks = kernel_checks
    tiny = [*checks.AT_BOUNDS, checks.OUTLIER, checks.REPEATED]
    problems = [
        *((*case.values(), checks.LINEAR) for case in tiny),
        (*checks.irises(), 1.0, {"kernel": "rbf", "gamma": 0.4}),
        *(
            (*checks.problem(i), k)
            for i in checks.PROBLEMS
            for k in [checks.LINEAR, *checks.KERNELS]
        ),
    ]
    return [(checks.gram(X, X, **k), checks.signs_of(y), C) for X, y, C, k in problems]


def assert_half_the_dual_gap(K, y, C, products):
    assert abs(products.sum()) <= kernel_checks.SLACK
    best = kernel_checks.maximum(K, y, C)
    assert kernel_checks.dual(K, products) >= (1 - kernel_checks.DUAL_GAP / 2) * best


def test_smo_needs_half_the_gap(dual_problems):
    for K, y, C in dual_problems:
        assert_half_the_dual_gap(K, y, C, kernel_svm._smo(K, y, C)[0])


def test_projected_gradient_needs_half_the_gap(dual_problems):
    Ks, ys, Cs = zip(*dual_problems, strict=True)
    K, y, C = padded(Ks), padded(ys), np.array(Cs)[:, None]
    low, high, rate = np.minimum(0, C * y), np.maximum(0, C * y), 1 / np.linalg.eigvalsh(K)[:, -1:]
    products = np.zeros(y.shape)
    for _ in range(500):
        target, shift = products + rate * (y - np.matvec(K, products)), np.zeros_like(C)
        for width in 2.0 ** -np.arange(18):  # bisection
            products = np.clip(target - shift, low, high)
            shift += width * np.sign(products.sum(axis=1, keepdims=True))
    for (K, y, C), found in zip(dual_problems, products, strict=True):
        assert_half_the_dual_gap(K, y, C, found[: len(y)])
