"""The reference ensembles beside scikit-learn's.

The two draw different samples from one seed, so scores are compared over several seeds.
"""

import joblib
import numpy as np
import pytest
from sklearn import ensemble
from sklearn.datasets import load_diabetes, load_wine
from sklearn.metrics import mean_absolute_percentage_error
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils import shuffle

from solutions.bagging import bagging
from solutions.random_forest import random_forest

X_train, X_test, y_train, y_test = train_test_split(
    *load_diabetes(return_X_y=True), test_size=0.25, random_state=0
)


@pytest.mark.parametrize(
    ("module", "name", "params"),
    [
        (random_forest, "RandomForestRegressor", {"max_features": 3}),
        (random_forest, "ExtraTreesRegressor", {"max_features": 3}),
        (bagging, "BaggingRegressor", {"max_samples": 0.5, "max_features": 0.7}),
    ],
)
def test_mean_score_on_diabetes_lies_in_scikit_learns_range(module, name, params):
    ours, theirs = (
        [
            getattr(source, name)(n_estimators=20, random_state=seed, **params)
            .fit(X_train, y_train)
            .score(X_test, y_test)
            for seed in range(6)
        ]
        for source in (module, ensemble)
    )
    assert min(theirs) <= np.mean(ours) <= max(theirs)


def test_default_forest_has_scikit_learns_percentage_error_on_diabetes():
    # scikit-learn's figures at seed 0. Over seeds, each has a standard deviation of 0.004.
    forest = random_forest.RandomForestRegressor(random_state=0).fit(X_train, y_train)
    predicted = forest.predict(X_test)
    assert mean_absolute_percentage_error(y_test, predicted) == pytest.approx(0.401662, abs=0.015)
    assert mean_absolute_percentage_error(predicted, y_test) == pytest.approx(0.331351, abs=0.015)


@pytest.mark.parametrize("model", [bagging.BaggingClassifier, random_forest.RandomForestClassifier])
def test_oob_score_exceeds_the_mean_score_of_the_members(model):
    X, y = load_wine(return_X_y=True)
    model = model(n_estimators=40, oob_score=True, random_state=0).fit(X, y)
    features = getattr(model, "estimators_features_", [slice(None)] * 40)
    scores = [
        member.score(np.delete(X, rows, axis=0)[:, columns], np.delete(y, rows))
        for member, rows, columns in zip(
            model.estimators_, model.estimators_samples_, features, strict=True
        )
    ]
    assert model.oob_score_ > np.mean(scores) + 0.03


def test_real_threads_give_the_same_forest():
    def predictions(n_jobs):
        forest = random_forest.ExtraTreesRegressor(8, bootstrap=True, n_jobs=n_jobs, random_state=0)
        return forest.fit(X_train, y_train).predict(X_test)

    with joblib.parallel_config(backend="threading"):
        np.testing.assert_array_equal(predictions(2), predictions(None))


@pytest.mark.parametrize(
    "model",
    [
        bagging.BaggingClassifier,
        bagging.BaggingRegressor,
        random_forest.RandomForestClassifier,
        random_forest.RandomForestRegressor,
        random_forest.ExtraTreesClassifier,
        random_forest.ExtraTreesRegressor,
    ],
)
def test_works_in_a_pipeline_and_a_grid_search(model):
    pipeline = make_pipeline(StandardScaler(), model(n_estimators=5, random_state=0))
    grid = {f"{model.__name__.lower()}__max_features": [0.5, np.int64(4)]}
    X, y = shuffle(*load_wine(return_X_y=True), random_state=0)
    assert GridSearchCV(pipeline, grid, cv=2, error_score="raise").fit(X, y).best_score_ > 0.7
