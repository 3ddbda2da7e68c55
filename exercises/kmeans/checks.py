import itertools

import numpy as np
from hypothesis.strategies import composite, integers, sampled_from
from scipy.cluster.vq import kmeans2, vq
from sklearn.cluster import KMeans

from grader.checks import (
    array,
    assert_binomial,
    assert_close,
    assert_equal,
    assert_fixed_point,
    assert_same_partition,
    baseline,
    check,
    dataset,
    estimator_contract,
    fitted,
    generators,
    indices,
    items,
    matrix,
    seeds,
)

# Continuous columns make ties in distance impossible, so the answer is unique.
CONTINUOUS = ("plain", "uncentred", "scaled")
points = matrix(rows=(15, 30), features=(1, 4), regimes=CONTINUOUS)
many_seeds = generators.map(lambda rng: rng.choice(2**31 - 1, 600, replace=False))


@composite
def started(draw, data=points):
    """Rows, and starting centres that are not among them."""
    drawn = draw(data)
    return drawn | {"centers": drawn["X_new"][: draw(integers(1, 5))]}


@baseline
def lloyd(X, centers, steps):
    """SciPy, unlike scikit-learn, leaves an empty cluster's centre where it is."""
    return kmeans2(X.astype(float), centers.astype(float), steps, minit="matrix")[0]


@baseline
def nearest(X, centers):
    """Each row's label, and its squared distance from that centre."""
    labels, distances = vq(X.astype(float), centers.astype(float))
    return labels.astype(int), distances**2


@baseline
def from_class_means(X, y):
    init = np.array([X[y == label].mean(axis=0) for label in np.unique(y)])
    model = KMeans(len(init), init=init, n_init=1, tol=0).fit(X)
    return init, model.cluster_centers_, model.labels_, model.inertia_


def assert_consistent(model, X, k):
    """labels_ and inertia_ belong to cluster_centers_, which is returned."""
    centers = array(model.cluster_centers_, (k, X.shape[1]), "cluster_centers_")
    labels, squares = nearest(X, centers)
    assert_equal(model.labels_, labels, "labels_")
    assert_close(model.inertia_, squares.sum(), "inertia_")
    return centers


@check("assign_clusters", started(), cases=8)
def assignment(student, X, centers):
    """gives each row the number of its nearest centre"""
    assert_equal(student.assign_clusters(X, centers), nearest(X, centers)[0])


@check("assign_clusters", started(matrix((1, 12), features=(1, 1), regimes=["integer"])), cases=4)
def assignment_with_ties(student, X, centers):
    """takes one of the nearest centres, whichever way ties go"""
    labels = indices(student.assign_clusters(X, centers), len(centers), (len(X),))
    lengths = np.linalg.norm(X - centers[labels], axis=1)
    assert_close(lengths, np.sqrt(nearest(X, centers)[1]), "the distance to the chosen centres")


@check("update_centers", started(matrix(rows=(8, 20))), cases=8)
def update(student, X, centers):
    """moves each centre to the mean of its rows"""
    moved = student.update_centers(X, nearest(X, centers)[0], centers)
    assert_close(moved, lloyd(X, centers, 1))


@check("update_centers", empty=integers(0, 2), cases=3)
def empty_cluster(student, empty):
    """follows the labels it is given, and leaves a centre without rows where it is"""
    X, centers = np.array([[0, 1], [9, 4], [1, 2]]), np.array([[9, 5], [1, 1], [3, 7]])
    first, second = np.delete(np.arange(3), empty)
    means = centers.astype(float)
    means[[first, second]] = [[0.5, 1.5], [9, 4]]
    assert_close(student.update_centers(X, np.array([first, second, first]), centers), means)


@check("kmeans_plusplus", points, k=integers(1, 4), seed=seeds, cases=4)
def seeding(student, X, k, seed):
    """returns rows of X and their numbers, the same ones for the same random_state"""
    for state in (None, 0, seed):
        centers, rows = items(student.kmeans_plusplus(X, k, random_state=state), 2)
        rows = indices(rows, len(X), (k,), "indices")
        assert_close(centers, X[rows], "centers, beside X[indices],")
        if state is not None:
            again = items(student.kmeans_plusplus(X, k, random_state=state), 2)[1]
            assert np.array_equal(indices(again, len(X)), rows), "One seed gave two results."


@check("kmeans_plusplus", states=many_seeds, cases=1)
def no_place_twice(student, states):
    """never draws a row that lies on a centre already chosen"""
    X = np.array([[0], [0], [0], [1], [1], [30], [30], [32]])
    drawn = indices(student.support.drawn_indices(student, X, 4, states[:20]), 8, (20, 4))
    for places in X[drawn, 0].tolist():
        assert len(set(places)) == 4, f"The centres {places} use one place twice."


@check("kmeans_plusplus", states=many_seeds, cases=1)
def seeding_chances(student, states):
    """one row at distance 3 is as likely a second centre as nine rows at distance 1"""
    X = np.repeat([[0, 0, 0, 0], [0.5, 0.5, 0.5, 0.5], [3, 0, 0, 0]], [20, 9, 1], axis=0)
    first, second = indices(student.support.drawn_indices(student, X, 2, states), 30, (600, 2)).T
    assert_binomial(np.bincount(first, minlength=30), 600, 1 / 30, "the count of first draws")
    far = second[first < 20] == 29
    assert not far.all(), "After a first centre at the origin, the far row was always drawn."
    assert_binomial(far.sum(), len(far), 0.5, "the count of far rows drawn after the origin")


@check("lloyd", started(), cases=6)
def convergence(student, X, centers):
    """from given centres, runs until nothing moves"""
    model = fitted(student.KMeans(n_clusters=len(centers), init=centers), X)
    assert_close(model.cluster_centers_, lloyd(X, centers, 40), "cluster_centers_")
    assert_consistent(model, X, len(centers))
    assert_close(model.init, centers, "init after fit")


# From these starts, the boundary between the first two centres creeps along the row of cubes.
CUBES = np.append(np.arange(40) ** 3, [-90000, -90002])[:, None]
STARTS = np.array([[0], [3], [-90001], [200000]])


@check("lloyd", max_iter=sampled_from([1, 2, 3, 300]), cases=4)
def iterations(student, max_iter):
    """makes max_iter iterations if they are needed, though one centre rests and one is empty"""
    model = fitted(student.KMeans(n_clusters=4, init=STARTS, max_iter=max_iter), CUBES)
    assert_close(model.cluster_centers_, lloyd(CUBES, STARTS, max_iter), "cluster_centers_")
    assert_consistent(model, CUBES, 4)


@check("lloyd")
def small_units(student):
    """goes on while a centre moves, however little"""
    model = fitted(student.KMeans(n_clusters=4, init=1e-12 * STARTS), 1e-12 * CUBES)
    centers = array(model.cluster_centers_, STARTS.shape, "cluster_centers_")
    assert_close(1e12 * centers, lloyd(CUBES, STARTS, 300), "cluster_centers_, in units of 1e-12,")


@check("lloyd", dataset("wine", rows=60, standardise=True), cases=1)
def lloyd_on_wine(student, X, y):
    """agrees with scikit-learn on the wine data, and ignores y"""
    init, centers, labels, inertia = from_class_means(X, y)
    model = fitted(student.KMeans(n_clusters=len(init), init=init), X, y)
    assert_close(model.cluster_centers_, centers, "cluster_centers_")
    assert_equal(model.labels_, labels, "labels_")
    assert_close(model.inertia_, inertia, "inertia_")


@check("predict", started(), cases=4)
def prediction(student, X, centers, X_new):
    """gives new rows the number of the nearest fitted centre"""
    model = fitted(student.KMeans(n_clusters=len(centers), init=centers), X)
    rows = np.vstack([X_new, X[:6]])
    assert_equal(model.predict(rows), nearest(rows, lloyd(X, centers, 40))[0])


contract = estimator_contract(
    "predict",
    "KMeans",
    matrix(rows=(15, 20), features=(2, 2), regimes=["plain"], new_rows=30),
    params={"n_clusters": 3, "init": np.array([[-1.0, 0.0], [1.0, 1.0], [1.0, -1.0]])},
)


@check("score", started(), cases=4)
def score(student, X, centers, X_new):
    """is minus the inertia of the rows it is given"""
    model = fitted(student.KMeans(n_clusters=len(centers), init=centers), X)
    assert_close(model.score(X_new), -nearest(X_new, lloyd(X, centers, 40))[1].sum())


@check("restarts", points, k=integers(2, 4), seed=sampled_from([None, 0, 12345]), cases=3)
def fixed_point(student, X, k, seed):
    """from k-means++, ends at a fixed point, with the labels and inertia of the run it keeps"""
    model = fitted(student.KMeans(n_clusters=k, n_init=3, random_state=seed), X)
    centers = assert_consistent(model, X, k)
    assert_fixed_point(lambda state: lloyd(X, state, 1), centers, "cluster_centers_")


@check("restarts", rng=generators, seed=seeds, cases=2)
def small_groups(student, rng, seed):
    """one run from k-means++ finds tight groups, however few rows they have"""
    groups = rng.permutation(np.repeat(np.arange(5), [20, 1, 2, 1, 2]))
    X = np.array([[0, 0], [5, 0], [6, 0], [0, 5], [0, 6]])[groups] + rng.normal(0, 1e-6, (26, 2))
    model = fitted(student.KMeans(n_clusters=5, random_state=seed), X)
    assert_same_partition(model.labels_, groups, "labels_")


@check("restarts", points, seed=seeds, cases=2)
def repeatable(student, X, X_new, seed):
    """the same random_state gives the same fit, whatever was fitted before"""
    for state in (0, seed):
        first, second = (student.KMeans(n_clusters=5, n_init=2, random_state=state) for _ in "ab")
        centers = array(fitted(first, X).cluster_centers_, what="cluster_centers_")
        again = array(fitted(second, X).cluster_centers_, centers.shape)
        assert np.allclose(again, centers), "The second estimator found other cluster_centers_."
        used = fitted(student.KMeans(n_clusters=5, n_init=2, random_state=state), X_new)
        assert_close(fitted(used, X).cluster_centers_, centers, "cluster_centers_ of a second fit")


def misses(student, X, states, n_init):
    reached = student.support.inertias(student, X, states, n_clusters=2, n_init=n_init, max_iter=5)
    return (array(reached, states.shape, "inertia_") > 83).sum()


@check("restarts", states=many_seeds, cases=1)
def best_of_several(student, states):
    """n_init independent runs all miss the optimum only as often as chance says"""
    # Two clusters on the corners of a 4 by 5 by 6 box. The optimum, 82, cuts the longest edges.
    # A run reaches it if its starts differ along that edge and along at most one other.
    X = np.array(list(itertools.product([0.0, 4.0], [0.0, 5.0], [0.0, 6.0])))
    miss = 1 - (36 + 52 + 61) / 308
    what = "the count of fits that miss the optimum"
    assert_binomial(misses(student, X, states[:100], n_init=1), 100, miss, f"{what} in one run")
    assert_binomial(misses(student, X, states[100:180], n_init=5), 80, miss**5, f"{what} in five")
