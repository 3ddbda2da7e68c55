import numpy as np
from hypothesis.strategies import composite, integers, sampled_from
from sklearn import datasets, metrics, svm

from grader.checks import (
    array,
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
    items,
    matrix,
    number,
)

GAP = 0.02
# Seeds of `problem`. On the four left out, common step sizes come near the gap or miss it.
PROBLEMS = [index for index in range(60) if index not in (5, 8, 23, 28)]
sk = baseline(metrics)


@composite
def planes(draw):
    """Rows with signs, and a plane that leaves their margins well clear of the hinge's corner."""
    X, rng = draw(matrix(rows=(4, 10), features=(1, 4)))["X"], draw(generators)
    y = rng.permutation(np.append([-1, 1], rng.choice([-1, 1], len(X) - 2)))
    while True:
        w = rng.normal(size=X.shape[1]) / (1 + X.std(axis=0))
        b = rng.normal() - X.mean(axis=0) @ w
        if (np.abs(np.abs(X @ w + b) - 1) > 0.01).all():
            return {"X": X, "y": y, "w": w, "b": float(b)}


def problem(index):
    """Centred rows of two overlapping classes, their codes, and C."""
    rng = np.random.default_rng(index)
    n, p = rng.integers(12, 19), rng.integers(1, 4)
    codes = (np.arange(n) < rng.integers(4, n // 2 + 1)).astype(int)
    X = rng.normal(size=(n, p)) + np.outer(codes, rng.uniform(0.7, 1.5, p))
    X = (X - X.mean(axis=0)) / X.std(axis=0) * rng.uniform(0.6, 2, p)
    return X, codes, [0.1, 0.25, 0.5][index % 3]


@composite
def problems(draw):
    """One of a fixed set of problems, disguised in ways that make it no harder once centred.

    A freely drawn problem would now and then be too hard for the descent that the docstring
    promises. The tests run that descent on every member of the set.
    """
    X, codes, C = problem(draw(sampled_from(PROBLEMS)))
    rng, p = draw(generators), X.shape[1]
    X = (X * rng.choice([-1, 1], p))[:, rng.permutation(p)] + rng.uniform(-30, 30, p)
    if draw(sampled_from([False, True])):
        X = np.insert(X, rng.integers(p + 1), 1.5, axis=1)
    order, y = rng.permutation(len(X)), rng.permutation(draw(class_labels(2)))[codes]
    return {"X": X[order], "y": y[order], "C": C}


@composite
def clusters(draw):
    """Two small, tight groups, so that every sound solver labels X_new alike."""
    rng, p = draw(generators), draw(integers(1, 3))
    codes = np.append(rng.permutation([0, 0, 1, 1, 1]), [0, 1, 1, 0])
    X = np.outer(codes, rng.choice([-3, 3], p)) + rng.uniform(-0.2, 0.2, (9, p))
    X, y = X + rng.uniform(-3, 3, p), draw(class_labels(2))[codes]
    return {"X": X[:5], "y": y[:5], "X_new": X[5:]}


def objective(X, y, w, b, C):
    return w @ w / 2 + C * np.clip(1 - y * (X @ w + b), 0, None).sum()


@baseline
def slopes(X, y, w, b, C):
    """Central differences of the objective, for w and then for b."""
    at, nudges = np.append(w, b), 1e-5 * np.eye(len(w) + 1)
    up, down = ([objective(X, y, v[:-1], v[-1], C) for v in at + s * nudges] for s in (1, -1))
    return np.subtract(up, down) / 2e-5


@baseline
def minimum(X, y, C):
    X = X - X.mean(axis=0)
    model = svm.SVC(kernel="linear", C=C, tol=1e-7).fit(X, y)
    return objective(X, y, model.coef_[0], model.intercept_[0], C)


def subgradient(student, X, y, w, b, C):
    for_w, for_b = items(student.svm_subgradient(X, y, w, b, C), 2)
    return array(for_w, w.shape, "the part for w"), number(for_b, "the part for b")


def plane(model, X):
    w = array(model.coef_, (1, X.shape[1]), "coef_")[0]
    return w, array(model.intercept_, (1,), "intercept_")[0]


def solve(student, X, y, C):
    """J at the student's plane, and at the best one."""
    model = fitted(student.LinearSVM(C=C), X, y)
    assert_equal(model.classes_, np.unique(y), "classes_")
    signs, (w, b) = np.where(y == np.unique(y)[1], 1, -1), plane(model, X)
    reached, best = objective(X, signs, w, b, C), minimum(X, signs, C)
    assert reached <= (1 + GAP) * best or (X @ w + b <= 0).any(), (
        "Your plane gives every training row a positive score, and J is above its minimum."
    )
    return reached, best


def assert_within_gap(reached, best):
    # A slow solver's error varies too much to identify a mistake, so diagnosis is given none.
    assert_at_most(100 * (reached / best - 1), 100 * GAP, "the percentage of J above its minimum")


# The plane 2 x0 - x1 + 2 x2 = 3, with rows on both sides of it and on it.
ROWS, SIGNS = np.array([[4, 0, 2], [0, 3, 0], [1, 1, 1], [2, 0, 0]]), np.array([1, -1, 1, -1])
W, B = np.array([2, -1, 2]), -3


@check("functional_margins")
def functional_by_hand(student):
    """is positive on a row's own side of the plane, and negative on the other"""
    assert_close(student.functional_margins(ROWS, SIGNS, W, B), [9, 6, 0, -1])
    assert_close(student.functional_margins(ROWS[:3], -SIGNS[:3], W / 4, 0.5), [-3.5, -0.25, -1.25])


@check("geometric_margins")
def geometric_by_hand(student):
    """is the signed distance from the plane, however w and b are scaled"""
    for scale in [1, 0.5, 1e-9]:
        margins = student.geometric_margins(ROWS, SIGNS, scale * W, scale * B)
        assert_close(margins, [3, 2, 0, -1 / 3])


@check("geometric_margins", planes(), cases=4)
def geometric_is_distance(student, X, y, w, b):
    """going back by that distance, along w, takes a row to the plane"""
    margins = array(student.geometric_margins(X, y, w, b), y.shape)
    feet = X - np.outer(y * margins, w / np.sqrt(w @ w))
    assert_close(feet @ w + b, np.zeros(len(X)), "x.w + b after the move", atol=1e-6)


@check("hinge_loss", planes(), scale=sampled_from([1, 3, 1000]), cases=6)
def hinge(student, X, y, w, b, scale):
    """agrees with scikit-learn"""
    scores = scale * (X @ w + b)
    assert_close(student.hinge_loss(y, scores), sk.hinge_loss(y, scores))


@check("hinge_loss")
def hinge_of_one_class(student):
    """takes integer scores, and rows that all have one sign"""
    assert_close(student.hinge_loss(np.array([1, 1, 1, 1]), np.array([5, 1, 0, -1])), 0.75)
    assert_close(student.hinge_loss(np.array([-1, -1]), np.array([-1, -7])), 0)


@check("svm_subgradient", planes(), C=sampled_from([0.3, 2, 10.0]), cases=8)
def smooth_points(student, X, y, w, b, C):
    """agrees with finite differences of J, away from the corner"""
    for_w, for_b = subgradient(student, X, y, w, b, C)
    assert_close(for_w, slopes(X, y, w, b, C)[:-1], "the part for w", atol=1e-5)
    assert_close(for_b, slopes(X, y, w, b, C)[-1], "the part for b", atol=1e-5)


@check("svm_subgradient")
def corner(student):
    """a row on the corner counts by the same fraction, from 0 to 1, for w and for b"""
    X, y, w = np.array([[3, 1], [1, 4], [2, 0.5]]), np.array([1, -1, 1]), np.array([1, -1])
    got = np.append(*subgradient(student, X, y, w, -1, 2))  # the margins are 1, 4 and 0.5
    outside, inside = np.array([-3, -2, -2]), np.array([-9, -4, -4])
    fraction = np.clip((got - outside)[-1] / (inside - outside)[-1], 0, 1)
    assert np.allclose(got, outside + fraction * (inside - outside)), (
        f"The parts for w and b, {got}, should lie on the segment from {outside} to {inside}."
    )


# On most data a wrong C hardly moves J. Halving or doubling it costs 10% or more on one of these,
# and so does a penalty on b, a squared hinge or a rescaled column. The last one's minimum is at 0.
TELLING = [
    {"X": np.repeat([[-1.0], [1.0]], 3, axis=0), "y": np.repeat([0, 1], 3), "C": 0.08},
    {
        "X": np.array([[6], [8], [8], [7], [6], [8], [9], [9]]),
        "y": np.repeat([5, 2], [6, 2]),
        "C": 0.1,
    },
    {"X": np.array([[20, 0], [21, 1], [24, 0], [25, 1]]), "y": np.repeat([-1, 1], 2), "C": 0.2},
    {"X": np.array([[0.0], [2.0], [0.0], [2.0]]), "y": np.array(["b", "b", "a", "a"]), "C": 0.5},
]


@check("fit", examples=TELLING)
def tiny_problems(student, X, y, C):
    """minimises J itself: a sum of plain hinges times C, and no penalty on b"""
    assert_optimal(*solve(student, X, y, C), GAP, "J at your coef_ and intercept_")


@check("fit", problems(), cases=4)
def overlapping_classes(student, X, y, C):
    """comes within 2% of the minimum, on uncentred columns"""
    assert_within_gap(*solve(student, X, y, C))


@baseline
def irises():
    X, y = datasets.load_iris(return_X_y=True)
    return X[50::4], y[50::4]


@check("fit")
def on_iris(student):
    """comes within 2% of the minimum for versicolor against virginica"""
    assert_within_gap(*solve(student, *irises(), 1.0))


@check("predict", clusters(), rng=generators, cases=2)
def scores_and_labels(student, X, y, rng):
    """scores follow coef_ and intercept_, and their sign picks the label"""
    model = fitted(student.LinearSVM(), X, y)
    w, b = plane(model, X)
    # Rows all along the line between the classes, and a little off it.
    first, second = (X[y == label].mean(axis=0) for label in np.unique(y))
    X_new = np.linspace(first, second, 20) + rng.uniform(-0.1, 0.1, (20, len(w)))
    scores = np.inner(X_new, w) + b
    assert_close(model.decision_function(X_new), scores, "decision_function")
    assert_equal(model.predict(X_new), np.where(scores < 0, *np.unique(y)), "predict")


contract = estimator_contract("predict", "LinearSVM", clusters(), classifier=True)
