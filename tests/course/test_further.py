"""The references for PCA, k-means and the neural network, on whole data sets."""

import itertools

import numpy as np
import pytest
from sklearn import decomposition
from sklearn.datasets import load_digits, load_iris
from sklearn.model_selection import GridSearchCV, KFold
from sklearn.pipeline import make_pipeline

from solutions.kmeans import kmeans
from solutions.neural_network import neural_network
from solutions.pca import pca

IRIS, SPECIES = load_iris(return_X_y=True)
FOLDS = KFold(3, shuffle=True, random_state=0)


def test_pca_error_on_digits_is_the_dropped_variance():
    X = load_digits().data
    model = pca.PCA(0.9).fit(X)
    error = ((X - model.inverse_transform(model.transform(X))) ** 2).sum()
    dropped = decomposition.PCA(svd_solver="full").fit(X).singular_values_[21:]
    assert model.n_components_ == 21
    assert error == pytest.approx((dropped**2).sum())


def test_random_starts_on_iris_reach_good_and_poor_optima():
    rng = np.random.default_rng(0)
    starts = [IRIS[rng.choice(len(IRIS), 3, replace=False)] for _ in range(200)]
    reached = {round(kmeans.KMeans(3, init=start).fit(IRIS).inertia_, 2) for start in starts}
    assert min(reached) == 78.85
    assert max(reached) == pytest.approx(145.76, abs=0.35)  # several poor optima lie close together


def test_the_chance_of_missing_the_optimum_on_the_box_is_what_the_check_assumes():
    X = np.array(list(itertools.product([0.0, 4.0], [0.0, 5.0], [0.0, 6.0])))
    squares = ((X - X[0]) ** 2).sum(axis=1)  # by symmetry, any first centre will do
    runs = [kmeans.KMeans(2, init=X[[0, i]], max_iter=5).fit(X) for i in range(1, 8)]
    missed = np.array([run.inertia_ > 83 for run in runs])
    assert squares[1:] @ missed / squares.sum() == pytest.approx(1 - (36 + 52 + 61) / 308)


def test_kmeans_works_in_a_grid_search():
    search = GridSearchCV(kmeans.KMeans(random_state=0), {"n_clusters": [1, 3]}, cv=FOLDS)
    assert search.fit(IRIS).best_params_ == {"n_clusters": 3}


def test_pca_and_the_network_work_in_a_pipeline():
    network = neural_network.MLPClassifier(learning_rate_init=0.03, max_iter=40, random_state=0)
    pipeline = make_pipeline(pca.PCA(whiten=True), network)
    search = GridSearchCV(pipeline, {"pca__n_components": [1, 3]}, cv=FOLDS)
    assert search.fit(IRIS, SPECIES).best_score_ > 0.9
