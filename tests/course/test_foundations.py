"""The first exercises' references reproduce known results, and work inside scikit-learn."""

from functools import partial

import numpy as np
import pytest
from sklearn import datasets, model_selection, naive_bayes
from sklearn.linear_model import Lasso, Ridge
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline

from solutions.likelihood import likelihood
from solutions.naive_bayes import naive_bayes as bayes
from solutions.supervised_learning import supervised_learning as basics


def split(X, y):
    """The known results rest on scikit-learn's shuffle; the exercise allows any."""
    return model_selection.train_test_split(X, y, test_size=0.3, random_state=42)


def kde_bayes(features, bandwidth):
    return bayes.NaiveBayes([partial(bayes.kde_log_density, bandwidth=bandwidth)] * features)


def test_digits_scaled_before_the_split():
    X, y = datasets.load_digits(return_X_y=True)
    X_train, X_test, y_train, y_test = split(basics.StandardScaler().fit_transform(X), y)
    model = KNeighborsClassifier().fit(X_train, y_train)
    assert model.score(X_test, y_test) == pytest.approx(0.977778, abs=1e-6)


def test_digits_scaled_by_the_training_rows():
    X_train, X_test, y_train, y_test = split(*datasets.load_digits(return_X_y=True))
    model = make_pipeline(basics.StandardScaler(), KNeighborsClassifier()).fit(X_train, y_train)
    assert model.score(X_test, y_test) == pytest.approx(0.975926, abs=1e-6)


def test_a_confident_miss_costs_36_04():
    loss = likelihood.log_loss(np.array([0, 1]), np.array([1.0, 0.0]))
    assert loss == pytest.approx(36.04, abs=0.005)


def test_the_posterior_mean_of_regression_weights_is_ridge():
    # Least squares measures the weights once, with covariance noise * inverse(X'X).
    X, y = datasets.make_regression(30, 3, noise=5, random_state=0)
    measured, noise_cov = np.linalg.lstsq(X, y)[0], 25 * np.linalg.inv(X.T @ X)
    mean, _ = likelihood.multivariate_normal_posterior(
        measured[None], np.zeros(3), 2 * np.eye(3), noise_cov
    )
    alpha = likelihood.gaussian_prior_penalty(np.ones(1), 2, 25)
    assert mean == pytest.approx(Ridge(alpha, fit_intercept=False).fit(X, y).coef_)


def test_the_laplace_penalty_gives_the_lasso():
    X, y = datasets.make_regression(30, 1, noise=5, random_state=0)
    alpha = likelihood.laplace_prior_penalty(np.ones(1), 0.5, 25) / (2 * len(y))
    w = Lasso(alpha, fit_intercept=False).fit(X, y).coef_
    below, at, above = (
        ((y - X @ v) ** 2).sum() + likelihood.laplace_prior_penalty(v, 0.5, 25)
        for v in (w - 1e-3, w, w + 1e-3)
    )
    assert at < min(below, above)


@pytest.mark.parametrize("model", [bayes.GaussianNB(), kde_bayes(2, 0.2)], ids=["gaussian", "kde"])
def test_naive_bayes_on_iris_petals(model):
    X, y = datasets.load_iris(return_X_y=True)
    X_train, X_test, y_train, y_test = split(X[:, 2:], y)
    assert model.fit(X_train, y_train).score(X_test, y_test) == 1


def test_smoothing_moves_wine_probabilities():
    X, y = datasets.load_wine(return_X_y=True)
    smooth = bayes.GaussianNB().fit(X, y).predict_proba(X)
    raw = bayes.GaussianNB(var_smoothing=0).fit(X, y).predict_proba(X)
    assert smooth == pytest.approx(naive_bayes.GaussianNB().fit(X, y).predict_proba(X))
    assert np.abs(smooth - raw).max() == pytest.approx(0.005, abs=0.0005)


@pytest.mark.parametrize(
    ("model", "grid", "least"),
    [
        (basics.DummyRegressor(), {}, -0.01),
        (basics.DummyClassifier(), {}, 0.3),
        (bayes.GaussianNB(), {"gaussiannb__var_smoothing": [1e-9, 0.1]}, 0.9),
        (kde_bayes(4, 0.3), {"naivebayes__densities": [[bayes.laplace_log_density] * 4]}, 0.9),
    ],
    ids=lambda value: type(value).__name__,
)
def test_estimators_work_in_scikit_learn(model, grid, least):
    X, y = datasets.load_iris(return_X_y=True)
    pipeline, cv = make_pipeline(basics.StandardScaler(), model), basics.stratified_kfold_indices(y)
    scores = model_selection.cross_val_score(pipeline, X, y, cv=cv, error_score="raise")
    assert scores.mean() > least
    assert basics.cross_val_score(pipeline, X, y, cv=cv) == pytest.approx(scores)
    search = model_selection.GridSearchCV(pipeline, grid, cv=cv, error_score="raise").fit(X, y)
    assert search.score(X, y) > least
