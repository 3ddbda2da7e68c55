import numpy as np
from hypothesis.strategies import composite, floats, sampled_from
from scipy import special
from sklearn import linear_model

from grader.checks import (
    array,
    assert_close,
    assert_equal,
    assert_optimal,
    baseline,
    check,
    classification,
    dataset,
    estimator_contract,
    fitted,
    generators,
    items,
    labels,
    matrix,
    regression,
)

REGIMES = ("plain", "uncentred", "scaled", "integer", "constant")
NOT_CONVERGED = (
    "If the objective is only a little too high, you may be stopping too soon. If it is far too "
    "high, compare what you minimise with the docstring, term by term."
)
HUGE = np.array([-1e6, -1000, -720, -40, 0, 40, 720, 1000, 1e6])


@composite
def mild(draw, classes, rows=(14, 22), regimes=REGIMES):
    """Offsets and scales that expose a wrong objective, yet leave plain gradient descent quick."""
    data = draw(classification(rows, (1, 3), classes, ["plain"], min_per_class=3, new_rows=6))
    X, rng, n = np.vstack([data["X"], data["X_new"]]), draw(generators), len(data["X"])
    X = (X - X[:n].mean(axis=0)) / X[:n].std(axis=0)
    match draw(sampled_from(regimes)):
        case "uncentred":
            X = X + rng.choice([-1, 1], X.shape[1])
        case "scaled":
            X = X * rng.choice([0.4, 0.7, 1.5], X.shape[1])
        case "integer":
            X = np.round(1.2 * X).astype(int)
        case "constant":
            X = np.insert(X, rng.integers(X.shape[1]), rng.choice([0.0, 0.5]), axis=1)
    return {"X": X[:n], "y": data["y"], "X_new": X[n:]}


@composite
def points(draw):
    """Data with labels 0 and 1, and weights that are not fitted to it."""
    data, rng = draw(regression(rows=(1, 12), features=(1, 4))), draw(generators)
    X = data["X"]
    w, b = rng.normal(size=X.shape[1]), rng.normal()
    return {"X": X, "y": rng.integers(0, 2, len(X)), "w": w, "b": b}


def all_scores(X, W, b):
    """A column per class. Of two classes, the first has score 0."""
    return np.column_stack([np.zeros(len(X)), X @ W[0] + b]) if len(W) == 1 else X @ W.T + b


def objective(X, codes, W, b, C):
    logs = special.log_softmax(all_scores(X, W, b), axis=1)
    return -C * logs[np.arange(len(X)), codes].sum() + (W**2).sum() / 2


@baseline
def slopes(X, y, w, b, C):
    """Central differences, with the intercept last."""
    at = np.append(w, b)
    up, down = (
        np.array([objective(X, y, t[None, :-1], t[-1], C) for t in at + h * np.eye(len(at))])
        for h in (1e-5, -1e-5)
    )
    return (up - down) / 2e-5


@baseline
def minimum(X, y, C):
    model = linear_model.LogisticRegression(C=C, solver="newton-cholesky", tol=1e-12).fit(X, y)
    return objective(X, model.classes_.searchsorted(y), model.coef_, model.intercept_, C)


def parameters(model, X, y):
    count = len(np.unique(y))
    count = 1 if count == 2 else count
    W = array(model.coef_, (count, X.shape[1]), "coef_")
    return W, array(model.intercept_, (count,), "intercept_")


def assert_fit(model, X, y, X_new, C):
    """The weights reach the minimum, and the scores and the predictions follow from them."""
    classes, codes = np.unique(y, return_inverse=True)
    assert_equal(model.classes_, classes, "classes_")
    W, b = parameters(model, X, y)
    assert_optimal(objective(X, codes, W, b, C), minimum(X, y, C), 1e-6)
    scores = all_scores(X_new, W, b)
    assert_close(model.decision_function(X_new), scores[:, 1] if len(W) == 1 else scores)
    predicted = labels(model.predict(X_new), (len(X_new),))
    tied = scores >= scores.max(axis=1, keepdims=True) - 1e-9
    chosen = tied & (predicted[:, None] == classes)  # of tied labels, expect the one given
    assert_equal(predicted, classes[(1 * tied + chosen).argmax(axis=1)])


def assert_probabilities(model, X, y, X_new):
    W, b = parameters(model, X, y)
    assert_close(model.predict_proba(X_new), special.softmax(all_scores(X_new, W, b), axis=1))
    far = 1e4 * X_new
    expected = special.softmax(all_scores(far, W, b), axis=1)
    assert_close(model.predict_proba(far), expected, "the result for far rows")


two, many = mild((2, 2)), mild((3, 4))
strengths = sampled_from([0.1, 0.3, 0.5, 2.0])


@check("sigmoid", matrix(rows=(1, 8), features=(1, 1)), cases=4)
def sigmoid_values(student, X):
    """agrees with SciPy"""
    assert_close(student.sigmoid(X[:, 0]), special.expit(X[:, 0]))


@check("sigmoid")
def sigmoid_of_huge_scores(student):
    """is right for huge scores of either sign"""
    assert_close(student.sigmoid(HUGE), special.expit(HUGE))


@check("sigmoid", hint="Take exp only of numbers <= 0. np.where computes both of its branches.")
def sigmoid_never_overflows(student):
    """nothing overflows on the way"""
    assert_close(student.support.sigmoid_without_overflow(student, HUGE), special.expit(HUGE))


@check("softmax", matrix(rows=(1, 5), features=(2, 4)), cases=5)
def softmax_values(student, X):
    """agrees with SciPy"""
    assert_close(student.softmax(X), special.softmax(X, axis=1))


@check("softmax", examples=[{"Z": np.array([row])} for row in ([1e3, 1001, 998], [-1e6, 2 - 1e6])])
def softmax_of_huge_scores(student, Z):
    """is right for huge scores of either sign"""
    assert_close(student.softmax(Z), special.softmax(Z, axis=1))


@check("softmax")
def softmax_of_unlike_rows(student):
    """is right when some rows are far larger than others"""
    Z = np.array([[900, 0, -900], [0, 1, 2], [-5000, -5001, -5000]])
    assert_close(student.softmax(Z), special.softmax(Z, axis=1))


@check("logistic_loss", points(), C=floats(0.1, 5), cases=6)
def loss_values(student, X, y, w, b, C):
    """sums the rows' losses, times C, and adds the penalty"""
    expected = objective(X, y, w[None], b, C)
    assert_close(student.logistic_loss(X, y, w, b, C=C), expected)


@check("logistic_loss", examples=[{"y": np.array(y)} for y in ([0, 1], [1, 1], [0, 0], [1, 0])])
def loss_of_huge_scores(student, y):
    """is right for rows that are very confidently right or wrong"""
    X, w = np.array([[-500.0], [1500.0]]), np.array([2.0])
    assert_close(student.logistic_loss(X, y, w, 0.0), 2.0 + 1000 * y[0] + 3000 * (1 - y[1]))


@check("logistic_gradient", points(), C=floats(0.1, 5), cases=6)
def gradient_values(student, X, y, w, b, C):
    """agrees with finite differences of the objective"""
    in_w, in_b = items(student.logistic_gradient(X, y, w, b, C=C), 2)
    expected = slopes(X, y, w, b, C)
    assert_close(in_w, expected[:-1], "the gradient in w", atol=1e-4)
    assert_close(in_b, expected[-1], "the gradient in b", atol=1e-4)


@check("logistic_gradient")
def gradient_of_huge_scores(student):
    """is right for rows that are very confidently right or wrong"""
    X, y = np.array([[-500], [1500], [700], [900]]), np.array([1, 0, 0, 1])
    in_w, in_b = items(student.logistic_gradient(X, y, np.array([2.0]), 0.5), 2)
    assert_close(in_w, [2702], "the gradient in w")
    assert_close(in_b, 1, "the gradient in b")


@check("binary", two, C=strengths, cases=5, hint=NOT_CONVERGED)
def two_classes(student, X, y, X_new, C):
    """reaches the minimum, and scores and predicts from its weights"""
    assert_fit(fitted(student.LogisticRegression(C=C), X, y), X, y, X_new, C)


@check(
    "binary",
    dataset("breast_cancer", rows=50, new_rows=10, standardise=True),
    cases=1,
    hint=NOT_CONVERGED,
)
def on_breast_cancer(student, X, y, X_new):
    """reaches the minimum on five columns of the breast cancer data"""
    X, X_new = X[:, :5], X_new[:, :5]
    assert_fit(fitted(student.LogisticRegression(), X, y), X, y, X_new, 1.0)


# Two correct fits may stop at different points near the minimum.
binary_contract = estimator_contract(
    "binary",
    "LogisticRegression",
    mild((2, 2), rows=(8, 12), regimes=["plain"]),
    method="decision_function",
    classifier=True,
    atol=0.05,
)


@check("binary_proba", two, cases=3)
def two_probabilities(student, X, y, X_new):
    """gives both classes' probabilities, in the order of classes_"""
    assert_probabilities(fitted(student.LogisticRegression(C=0.3), X, y), X, y, X_new)


@check("multinomial", many, C=strengths, cases=5, hint=NOT_CONVERGED)
def many_classes(student, X, y, X_new, C):
    """reaches the minimum, and scores and predicts from its weights"""
    assert_fit(fitted(student.LogisticRegression(C=C), X, y), X, y, X_new, C)


@check(
    "multinomial",
    dataset("iris", rows=50, new_rows=10, standardise=True),
    cases=1,
    hint=NOT_CONVERGED,
)
def on_iris(student, X, y, X_new):
    """reaches the minimum on the iris data"""
    assert_fit(fitted(student.LogisticRegression(), X, y), X, y, X_new, 1.0)


@check("multinomial", mild((4, 4), regimes=["plain"]), cases=1)
def refit_with_fewer_classes(student, X, y, X_new):
    """a second fit may have other classes and columns"""
    model = fitted(student.LogisticRegression(C=0.3), np.column_stack([X, X[::-1]]), y)
    X, y = X[y != np.unique(y)[0]], y[y != np.unique(y)[0]]
    assert_fit(fitted(model, X, y), X, y, X_new, 0.3)


@check("multinomial_proba", many, cases=3)
def many_probabilities(student, X, y, X_new):
    """gives the softmax of the scores"""
    assert_probabilities(fitted(student.LogisticRegression(C=0.3), X, y), X, y, X_new)
