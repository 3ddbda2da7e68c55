import numpy as np
from hypothesis.strategies import integers, sampled_from
from sklearn import neighbors
from sklearn.metrics import pairwise

from grader.checks import (
    array,
    assert_close,
    assert_equal,
    baseline,
    check,
    classification,
    dataset,
    estimator_contract,
    fitted,
    matrix,
    regression,
)

sk = baseline(pairwise)

# Continuous columns make ties in distance impossible, so the answer is unique.
CONTINUOUS = ("plain", "uncentred", "scaled")
classes = classification(rows=(8, 25), features=(2, 4), regimes=CONTINUOUS)
targets = regression(rows=(8, 25), features=(2, 4), regimes=CONTINUOUS)
points = matrix(rows=(1, 6), new_rows=3).map(lambda data: {"X": data["X"], "Y": data["X_new"]})
ks = integers(1, 7)
# Rows in pairs at the same distance from the query 0, and one at the query itself.
LINE = np.array([[2], [-1], [0], [1], [-2], [3], [4]])
LINE_TARGETS = np.array([9, 9, 5, 9, 9, 5, 5])


@baseline
def expected(kind, method, X, y, X_new, k, weights="uniform", metric="euclidean"):
    # The brute-force search puts a row up to 1e-7 from itself; the k-d tree is exact.
    algorithm = "brute" if metric == "cosine" else "kd_tree"
    model = getattr(neighbors, kind)(k, weights=weights, metric=metric, algorithm=algorithm)
    return getattr(model.fit(X, y), method)(X_new)


@check("euclidean_distances", points, cases=8)
def euclidean(student, X, Y):
    """agrees with scikit-learn"""
    assert_close(student.euclidean_distances(X, Y), sk.euclidean_distances(X, Y), atol=1e-6)


@check("euclidean_distances", matrix(rows=(4, 9), regimes=["uncentred"]), cases=3)
def euclidean_to_itself(student, X):
    """a row is at distance 0 from itself"""
    distances = array(student.euclidean_distances(X, X), (len(X), len(X)))
    assert_close(distances.diagonal(), np.zeros(len(X)), "the diagonal", atol=1e-6)


@check("manhattan_distances", points, cases=8)
def manhattan(student, X, Y):
    """agrees with scikit-learn"""
    assert_close(student.manhattan_distances(X, Y), sk.manhattan_distances(X, Y))


@check("cosine_distances", points, cases=8)
def cosine(student, X, Y):
    """agrees with scikit-learn"""
    assert_close(student.cosine_distances(X, Y), sk.cosine_distances(X, Y), atol=1e-6)


@check("cosine_distances")
def cosine_of_zero_and_tiny_rows(student):
    """a row of zeros is at distance 1, and length does not matter otherwise"""
    X = np.array([[0.0, 0.0], [3e-7, 4e-7]])
    Y = np.array([[0.0, 0.0], [4.0, 3.0]])
    assert_close(student.cosine_distances(X, Y), [[1, 1], [1, 0.04]])


@check("classifier", classes, k=ks)
def classifier_votes(student, X, y, X_new, k):
    """predicts the neighbours' most common label; a tie goes to the smallest"""
    model = fitted(student.KNeighborsClassifier(n_neighbors=k), X, y)
    assert_equal(model.predict(X_new), expected("KNeighborsClassifier", "predict", X, y, X_new, k))


@check("classifier", dataset("wine", rows=80, new_rows=15, standardise=True), cases=1)
def classifier_on_wine(student, X, y, X_new):
    """agrees with scikit-learn on the wine data"""
    model = fitted(student.KNeighborsClassifier(), X, y)
    assert_equal(model.predict(X_new), expected("KNeighborsClassifier", "predict", X, y, X_new, 5))


@check("classifier", examples=[{"k": 1, "label": 5}, {"k": 7, "label": 9}])
def one_row_or_all_rows(student, k, label):
    """a row equal to the query votes, as do rows at the same distance, and k may be all rows"""
    model = fitted(student.KNeighborsClassifier(n_neighbors=k), LINE, LINE_TARGETS)
    assert_equal(model.predict(np.array([[0]])), [label])


classifier_contract = estimator_contract(
    "classifier", "KNeighborsClassifier", classes, classifier=True
)


@check("predict_proba", classes, k=ks, cases=8)
def probabilities(student, X, y, X_new, k):
    """gives each class its share of the neighbours"""
    model = fitted(student.KNeighborsClassifier(n_neighbors=k), X, y)
    shares = expected("KNeighborsClassifier", "predict_proba", X, y, X_new, k)
    assert_close(model.predict_proba(X_new), shares)


@check("regressor", targets, k=ks, cases=8)
def regressor_averages(student, X, y, X_new, k):
    """predicts the mean of the neighbours' targets"""
    model = fitted(student.KNeighborsRegressor(n_neighbors=k), X, y)
    assert_close(model.predict(X_new), expected("KNeighborsRegressor", "predict", X, y, X_new, k))


@check("regressor", matrix(rows=(8, 12), features=(1, 2), regimes=["integer"]), k=ks, cases=4)
def ties_in_distance(student, X, X_new, k):
    """takes exactly k nearest rows, whichever way ties in distance go"""
    y = 2.0 ** np.arange(len(X))  # the bits of a sum of targets tell which rows are in it
    model = fitted(student.KNeighborsRegressor(n_neighbors=k), X, y)
    sums = np.round(k * array(model.predict(X_new), (len(X_new),))).clip(0, y.sum()).astype(int)
    taken = sums[:, None] >> np.arange(len(X)) & 1 == 1
    for row, distances in enumerate(sk.euclidean_distances(X_new, X)):
        nearest = np.sort(distances)[:k]
        found = np.sort(distances[taken[row]])
        assert_close(found, nearest, f"the distances to the rows averaged for X_new[{row}]")


@check("regressor")
def mean_of_all_rows(student):
    """k may be all rows"""
    model = fitted(student.KNeighborsRegressor(n_neighbors=7), LINE, LINE_TARGETS)
    assert_close(model.predict(np.array([[0]])), [51 / 7])


regressor_contract = estimator_contract("regressor", "KNeighborsRegressor", targets)


@check("distance_weights", classes, k=integers(2, 7), cases=6)
def classifier_weights(student, X, y, X_new, k):
    """the classifier weights each vote by 1 / distance"""
    model = fitted(student.KNeighborsClassifier(n_neighbors=k, weights="distance"), X, y)
    shares = expected("KNeighborsClassifier", "predict_proba", X, y, X_new, k, "distance")
    assert_close(model.predict_proba(X_new), shares, rtol=1e-4)
    assert_equal(model.predict(X_new), np.unique(y)[shares.argmax(axis=1)])


@check("distance_weights", targets, k=integers(2, 7), cases=6)
def regressor_weights(student, X, y, X_new, k):
    """the regressor weights each target by 1 / distance"""
    model = fitted(student.KNeighborsRegressor(n_neighbors=k, weights="distance"), X, y)
    means = expected("KNeighborsRegressor", "predict", X, y, X_new, k, "distance")
    assert_close(model.predict(X_new), means, atol=1e-5)


@check("distance_weights")
def zero_distance(student):
    """neighbours at distance 0 share all the weight"""
    # Powers of two keep every way of computing these distances exact.
    X, y = np.array([[0.0], [0.0], [2.0**-30], [2.0**-28]]), np.array([3, 1, 8, 8])
    X_new = np.array([[0.0], [2.0**-29]])
    model = fitted(student.KNeighborsRegressor(n_neighbors=4, weights="distance"), X, y)
    assert_close(model.predict(X_new), [2, 5.6])
    model = fitted(student.KNeighborsClassifier(n_neighbors=4, weights="distance"), X, y)
    assert_close(model.predict_proba(X_new), [[0.5, 0.5, 0], [0.2, 0.2, 0.6]])
    assert_equal(model.predict(X_new), [1, 8])


@check("metric", classes, k=ks, metric=sampled_from(["manhattan", "cosine"]), cases=6)
def classifier_metric(student, X, y, X_new, k, metric):
    """the classifier finds neighbours by the chosen metric"""
    model = fitted(student.KNeighborsClassifier(n_neighbors=k, metric=metric), X, y)
    votes = expected("KNeighborsClassifier", "predict", X, y, X_new, k, metric=metric)
    assert_equal(model.predict(X_new), votes)


@check("metric", targets, k=ks, metric=sampled_from(["manhattan", "cosine"]), cases=4)
def regressor_metric(student, X, y, X_new, k, metric):
    """the regressor finds neighbours by the chosen metric"""
    model = fitted(student.KNeighborsRegressor(n_neighbors=k, metric=metric), X, y)
    means = expected("KNeighborsRegressor", "predict", X, y, X_new, k, metric=metric)
    assert_close(model.predict(X_new), means)


@check(
    "metric",
    classification(rows=(8, 25), features=(3, 4), regimes=["plain"], kinds=["gaps"]),
    metric=sampled_from(["manhattan", "cosine"]),
    cases=2,
)
def weights_by_metric(student, X, y, X_new, metric):
    """probabilities and distance weights follow the chosen metric too"""
    for kind, method in ("Classifier", "predict_proba"), ("Regressor", "predict"):
        name = f"KNeighbors{kind}"
        model = fitted(getattr(student, name)(weights="distance", metric=metric), X, y)
        wanted = expected(name, method, X, y, X_new, 5, "distance", metric)
        assert_close(getattr(model, method)(X_new), wanted, f"{name}.{method}", rtol=1e-4)
