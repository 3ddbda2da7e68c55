"""The linear models' references reproduce known results, and work inside scikit-learn's tools."""

import numpy as np
import pytest
from scipy import special
from sklearn import datasets, linear_model, metrics
from sklearn.base import clone, is_classifier
from sklearn.model_selection import GridSearchCV, cross_val_score, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from solutions.linear_regression import linear_regression as linear
from solutions.logistic_regression import logistic_regression as logistic
from solutions.regularization import regularization as penalised


@pytest.fixture(scope="module")
def hundred_features():
    X, y = datasets.make_regression(500, noise=15, random_state=42)
    return train_test_split(X, y, test_size=0.3, random_state=42)


@pytest.fixture(scope="module")
def two_useful_of_ten():
    rng = np.random.RandomState(42)
    X = rng.randn(100, 10)
    return X, 3 * X[:, 0] - 2 * X[:, 1] + rng.normal(0, 1, 100)


def held_out_scores(model, split):
    X_train, X_test, y_train, y_test = split
    predicted = model.fit(X_train, y_train).predict(X_test)
    scorers = (metrics.mean_squared_error, metrics.mean_absolute_error, metrics.r2_score)
    return [scorer(y_test, predicted) for scorer in scorers]


def test_descent_and_the_closed_form_reach_the_same_loss():
    X, y = datasets.make_regression(300, 1, noise=15, random_state=42)
    _, losses = linear.gradient_descent(np.column_stack([np.ones(300), X]), y, 0.01, 1000)
    closed_form = metrics.mean_squared_error(y, linear.LinearRegression().fit(X, y).predict(X))
    assert [losses[-1], closed_form] == pytest.approx([230.842675] * 2, abs=1e-6)


def test_least_squares_scores(hundred_features):
    scores = held_out_scores(linear.LinearRegression(), hundred_features)
    assert scores == pytest.approx([334.457196, 14.309587, 0.988668], abs=1e-6)


def test_huber_scores(hundred_features):
    # These figures come from scikit-learn's L-BFGS, which stops just short of the minimum. The
    # reference goes further, as the next test shows, so only the leading digits can agree.
    scores = held_out_scores(linear.HuberRegressor(), hundred_features)
    assert scores == pytest.approx([367.251529, 15.169297, 0.987557], rel=2e-4)


def test_huber_objective_is_no_worse_than_scikit_learns(hundred_features):
    X, _, y, _ = hundred_features

    def objective(model):
        losses = 2 * special.huber(1.35, (y - model.fit(X, y).predict(X)) / model.scale_)
        return model.scale_ * (1 + losses).sum() + 1e-4 * model.coef_ @ model.coef_

    assert objective(linear.HuberRegressor()) <= objective(linear_model.HuberRegressor())


@pytest.mark.parametrize(
    ("model", "zeros"),
    [(penalised.Lasso(0.1), 5), (penalised.Lasso(0.001), 0), (penalised.Ridge(1), 0)],
    ids=repr,
)
def test_zero_weights(two_useful_of_ten, model, zeros):
    weights = model.fit(*two_useful_of_ten).coef_
    assert (weights == 0).sum() == zeros
    assert weights[:2].all()


@pytest.mark.parametrize("name", ["wine", "breast_cancer", "digits"])
def test_logistic_regression_converges_on_unscaled_data(name):
    # On the digits, Newton's method diverges unless its steps are shortened.
    X, y = getattr(datasets, f"load_{name}")(return_X_y=True)
    X, y = X[:300, ::4] if name == "digits" else X[:300], y[:300]
    tight = linear_model.LogisticRegression(solver="newton-cholesky", tol=1e-12).fit(X, y)
    shares = logistic.LogisticRegression().fit(X, y).predict_proba(X)
    np.testing.assert_allclose(shares, tight.predict_proba(X), atol=1e-6)


@pytest.mark.parametrize(
    ("model", "options", "grid"),
    [
        (linear.LinearRegression(), {}, {}),
        (linear.HuberRegressor(), {}, {"epsilon": [1.35, 3]}),
        (penalised.Ridge(), {}, {"alpha": [1, 1000]}),
        (penalised.Lasso(), {"tol": 1e-8, "max_iter": 10_000}, {"alpha": [1, 30]}),
        (penalised.ElasticNet(), {"tol": 1e-8, "max_iter": 10_000}, {"l1_ratio": [0.2, 0.9]}),
        (logistic.LogisticRegression(), {"solver": "newton-cholesky"}, {"C": [0.01, 1]}),
    ],
    ids=lambda value: "" if isinstance(value, dict) else type(value).__name__,
)
def test_drops_into_scikit_learn(model, options, grid):
    name = type(model).__name__
    load = datasets.load_iris if is_classifier(model) else datasets.load_diabetes
    X, y = load(return_X_y=True)
    grid = {f"{name.lower()}__{key}": values for key, values in grid.items()}

    def scores(estimator):
        pipeline = make_pipeline(StandardScaler(), clone(estimator))
        search = GridSearchCV(pipeline, grid, cv=3, error_score="raise").fit(X, y)
        return [*cross_val_score(pipeline, X, y, cv=3), *search.cv_results_["mean_test_score"]]

    # The tolerance allows for where scikit-learn's Huber solver stops.
    assert scores(model) == pytest.approx(scores(getattr(linear_model, name)(**options)), abs=1e-3)
