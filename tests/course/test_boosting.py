"""The references for bias and variance, AdaBoost and gradient boosting, on whole data sets."""

import numpy as np
import pytest
from sklearn import ensemble
from sklearn.datasets import load_breast_cancer, load_diabetes, load_wine
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from solutions.adaboost import adaboost
from solutions.bias_variance import bias_variance
from solutions.gradient_boosting import gradient_boosting


def test_error_is_squared_bias_plus_variance():
    X, X_test, y, y_test = train_test_split(*load_diabetes(return_X_y=True), random_state=0)
    error, bias, variance = bias_variance.bootstrap_decomposition(
        LinearRegression(), X, y, X_test, y_test, n_rounds=20, random_state=0
    )
    assert variance > 0
    assert error == pytest.approx(bias + variance, rel=1e-12)


def test_adaboost_matches_scikit_learn_on_wine():
    X, y = load_wine(return_X_y=True)
    ours = adaboost.AdaBoostClassifier(n_estimators=20, random_state=0).fit(X, y)
    theirs = ensemble.AdaBoostClassifier(n_estimators=20, random_state=0).fit(X, y)
    np.testing.assert_allclose(ours.estimator_errors_, theirs.estimator_errors_)
    np.testing.assert_allclose(ours.estimator_weights_, theirs.estimator_weights_)
    np.testing.assert_array_equal(ours.predict(X), theirs.predict(X))


def test_gradient_boosting_seeds_agree_on_training_rows_only():
    """Tied features group the training rows alike, but send new rows different ways."""
    X, X_test, y, _ = train_test_split(*load_diabetes(return_X_y=True), random_state=0)
    first, second = (
        gradient_boosting.GradientBoostingRegressor(random_state=seed).fit(X, y) for seed in (0, 1)
    )
    theirs = ensemble.GradientBoostingRegressor(random_state=0).fit(X, y)
    for model in (first, second):
        np.testing.assert_allclose(model.predict(X), theirs.predict(X), rtol=1e-10)
    assert np.abs(first.predict(X_test) - second.predict(X_test)).max() > 1


def test_gradient_boosting_classifier_matches_scikit_learn_on_breast_cancer():
    """Stumps, because deeper trees meet ties that group the training rows differently."""
    X, y = load_breast_cancer(return_X_y=True)
    params = {"n_estimators": 20, "max_depth": 1, "random_state": 0}
    ours = gradient_boosting.GradientBoostingClassifier(**params).fit(X, y)
    theirs = ensemble.GradientBoostingClassifier(**params).fit(X, y)
    np.testing.assert_allclose(ours.predict_proba(X), theirs.predict_proba(X))


@pytest.mark.parametrize(
    ("kind", "load", "floor"),
    [
        (adaboost.AdaBoostClassifier, load_wine, 0.8),
        (gradient_boosting.GradientBoostingClassifier, load_breast_cancer, 0.85),
        (gradient_boosting.GradientBoostingRegressor, load_diabetes, 0.25),
    ],
)
def test_estimators_work_in_a_grid_search_over_a_pipeline(kind, load, floor):
    pipeline = make_pipeline(StandardScaler(), kind(n_estimators=8, random_state=0))
    grid = {f"{kind.__name__.lower()}__learning_rate": [0.1, 0.5]}
    search = GridSearchCV(pipeline, grid, cv=2, error_score="raise").fit(*load(return_X_y=True))
    assert search.best_score_ > floor
