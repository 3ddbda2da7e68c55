"""The metrics references reproduce worked results, and the facts that their lessons teach."""

import numpy as np
import pytest
from sklearn.datasets import load_diabetes, load_iris, make_regression
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import HuberRegressor, LinearRegression
from sklearn.metrics import make_scorer
from sklearn.model_selection import cross_val_score, train_test_split
from sklearn.naive_bayes import GaussianNB

from solutions.classification_metrics import classification_metrics as classification
from solutions.ranking_metrics import ranking_metrics as ranking
from solutions.regression_metrics import regression_metrics as regression


def held_out(model, X, y, test_size, seed):
    X, X_test, y, y_test = train_test_split(X, y, test_size=test_size, random_state=seed)
    return y_test, model.fit(X, y).predict(X_test)


@pytest.mark.parametrize(
    ("model", "expected", "tolerance"),
    [
        (LinearRegression(), (334.457196, 14.309587, 0.988668), 1e-6),
        # L-BFGS stops short of the optimum, at a point that varies with SciPy and the BLAS.
        (HuberRegressor(), (367.251529, 15.169297, 0.987557), 1e-3),
    ],
)
def test_errors_of_linear_fits(model, expected, tolerance):
    pair = held_out(model, *make_regression(500, noise=15, random_state=42), 0.3, 42)
    metrics = (regression.mean_squared_error, regression.mean_absolute_error, regression.r2_score)
    assert [metric(*pair) for metric in metrics] == pytest.approx(expected, rel=tolerance)


def test_percentage_error_of_a_forest_depends_on_the_argument_order():
    forest = RandomForestRegressor(random_state=0)
    y_true, y_pred = held_out(forest, *load_diabetes(return_X_y=True), 0.25, 0)
    error = regression.mean_absolute_percentage_error
    assert error(y_true, y_pred) == pytest.approx(0.401662, abs=1e-6)
    assert error(y_pred, y_true) == pytest.approx(0.331351, abs=1e-6)


def test_fbeta_is_a_weighted_harmonic_mean():
    pair = np.array([1, 1, 1, 1, 0, 0]), np.array([1, 1, 0, 0, 1, 0])
    precision, recall = classification.precision_score(*pair), classification.recall_score(*pair)
    expected = (1 + 9) / (9 / recall + 1 / precision)
    assert classification.fbeta_score(*pair, beta=3) == pytest.approx(expected)


def test_balanced_accuracy_leaves_out_a_label_that_macro_recall_counts():
    pair = np.array([0, 0, 1]), np.array([0, 2, 1])
    assert classification.balanced_accuracy_score(*pair) == pytest.approx(0.75)
    assert classification.recall_score(*pair, average="macro") == pytest.approx(0.5)


@pytest.mark.parametrize(("y_score", "area"), [([1, 2, 3], 1), ([2, 2, 2], 0.5), ([3, 2, 1], 0)])
def test_auc_runs_from_zero_to_one_with_chance_in_the_middle(y_score, area):
    assert ranking.roc_auc_score(np.array([0, 1, 1]), np.array(y_score)) == area


@pytest.mark.parametrize(
    ("name", "metric", "options"),
    [
        ("f1_macro", classification.f1_score, {"average": "macro"}),
        (
            "roc_auc_ovr",
            ranking.roc_auc_score,
            {"response_method": "predict_proba", "multi_class": "ovr"},
        ),
        ("r2", regression.r2_score, {}),
    ],
)
def test_metrics_work_as_scorers(name, metric, options):
    X, y = load_iris(return_X_y=True)
    ours = cross_val_score(GaussianNB(), X, y, scoring=make_scorer(metric, **options))
    assert ours == pytest.approx(cross_val_score(GaussianNB(), X, y, scoring=name))
