"""The references for trees, voting and importances, beside scikit-learn on real models."""

import numpy as np
import pytest
from sklearn import ensemble, inspection, tree
from sklearn.datasets import load_diabetes, load_iris
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from solutions.decision_tree import decision_tree
from solutions.feature_importance import feature_importance
from solutions.voting import voting

IRIS = load_iris(return_X_y=True)
DIABETES = load_diabetes(return_X_y=True)
CLASSIFIERS = [
    ("bayes", GaussianNB()),
    ("tree", tree.DecisionTreeClassifier(max_depth=2, random_state=0)),
    ("neighbours", KNeighborsClassifier()),
]


@pytest.mark.parametrize(
    "params", [{"max_depth": 3}, {"min_samples_leaf": 15}, {"ccp_alpha": 150.0}]
)
def test_regression_tree_matches_scikit_learn_on_diabetes(params):
    # Tied splits can differ on new rows, so only the training rows are compared.
    X, y = DIABETES[0][:120, [2, 3, 8]], DIABETES[1][:120]
    ours = decision_tree.DecisionTreeRegressor(**params).fit(X, y)
    theirs = tree.DecisionTreeRegressor(random_state=0, **params).fit(X, y)
    np.testing.assert_allclose(ours.predict(X), theirs.predict(X))


@pytest.mark.parametrize("criterion", ["gini", "entropy"])
def test_pruned_classification_tree_matches_scikit_learn_on_iris(criterion):
    X, y = IRIS
    params = {"criterion": criterion, "ccp_alpha": 0.1}
    ours = decision_tree.DecisionTreeClassifier(**params).fit(X, y)
    theirs = tree.DecisionTreeClassifier(random_state=0, **params).fit(X, y)
    np.testing.assert_allclose(ours.predict_proba(X), theirs.predict_proba(X))


def test_trees_work_in_a_pipeline_and_a_grid_search():
    model = decision_tree.DecisionTreeClassifier(splitter="random", random_state=0)
    grid = {"decisiontreeclassifier__max_features": np.arange(1, 3)}
    search = GridSearchCV(make_pipeline(StandardScaler(), model), grid, cv=3, error_score="raise")
    assert search.fit(*IRIS).best_score_ > 0.85


@pytest.mark.parametrize("params", [{}, {"voting": "soft", "weights": [1, 3, 2]}])
def test_voting_classifier_scores_as_scikit_learn_does(params):
    ours, theirs = (
        cross_val_score(module.VotingClassifier(CLASSIFIERS, **params), *IRIS, cv=3)
        for module in (voting, ensemble)
    )
    np.testing.assert_allclose(ours, theirs)


def test_voting_regressor_works_in_a_grid_search():
    members = [("line", LinearRegression()), ("tree", tree.DecisionTreeRegressor(random_state=0))]
    ours, theirs = (
        GridSearchCV(module.VotingRegressor(members), {"weights": [None, [3, 1]]}, cv=2)
        .fit(*DIABETES)
        .cv_results_["mean_test_score"]
        for module in (voting, ensemble)
    )
    np.testing.assert_allclose(ours, theirs)


def test_impurity_importances_of_a_real_forest():
    forest = ensemble.RandomForestRegressor(10, random_state=0).fit(*DIABETES)
    shares = feature_importance.forest_importances(forest)
    np.testing.assert_allclose(shares, forest.feature_importances_)


def test_permutation_importances_agree_within_their_standard_errors():
    model, repeats = LinearRegression().fit(*DIABETES), 20
    ours, theirs = (
        module.permutation_importance(model, *DIABETES, n_repeats=repeats, random_state=0)
        for module in (feature_importance, inspection)
    )
    error = np.hypot(ours.importances_std, theirs.importances_std) / np.sqrt(repeats)
    assert (abs(ours.importances_mean - theirs.importances_mean) < 5 * error).all()
