import numpy as np
from hypothesis.strategies import composite, floats, integers, sampled_from
from sklearn import ensemble

from grader.checks import (
    array,
    assert_close,
    assert_equal,
    assert_gradient,
    assert_same_partition,
    baseline,
    check,
    classification,
    dataset,
    estimator_contract,
    fitted,
    generators,
    raises,
    regression,
    seeds,
)

REGRESSOR, CLASSIFIER = "GradientBoostingRegressor", "GradientBoostingClassifier"
STAGED = {REGRESSOR: "staged_predict", CLASSIFIER: "staged_decision_function"}
CONTINUOUS = ("plain", "uncentred", "scaled")


def targets(features=(2, 3)):
    return regression((12, 24), features, CONTINUOUS)


def classes(features=(2, 3)):
    return classification((24, 36), features, (2, 2), CONTINUOUS, separation=0.5, min_per_class=8)


@baseline
def model_of(kind, X, y, params):
    return getattr(ensemble, kind)(**params, random_state=0).fit(X, y)


@baseline
def expected(kind, method, X, y, X_new, params):
    return np.array(list(getattr(model_of(kind, X, y, params), method)(X_new)))


@baseline
def expected_stages(kind, X, y, X_new, params):
    return expected(kind, STAGED[kind], X, y, X_new, params).reshape(-1, len(X_new))


def has_tie(kind, X, y, params, rng):
    """Whether two splits tie, and group the rows differently. Opposite nudges pick one each."""
    nudge, groupings = 1e-6 * rng.normal(size=len(X)), []
    for weights in (1 + nudge, 1 - nudge):
        model = getattr(ensemble, kind)(**params, random_state=0).fit(X, y, weights)
        paths = [tree.decision_path(X).toarray() for tree in model.estimators_.ravel()]
        groupings.append([path @ path.T for path in paths])
    return not np.array_equal(*groupings)


@composite
def untied(draw, kind, data, depths=(1, 2), rounds=(2, 3), rates=(0.2, 0.4)):
    """Data and parameters for which every correct solution gives the same scores at X_new."""
    params = {
        "max_depth": draw(integers(*depths)),
        "n_estimators": draw(integers(*rounds)),
        "learning_rate": draw(sampled_from(rates)),
    }
    drawn, rng = draw(data), draw(generators)
    X, y = drawn["X"], drawn["y"]
    while has_tie(kind, X, y, params, rng):
        X = drawn["X"] + drawn["X"].std(axis=0) * rng.normal(0, 0.5, X.shape)
    # Two features can group the training rows alike, and yet part ways on new rows.
    X_new = drawn["X_new"] if X.shape[1] == 1 else X[:0:-1]
    return {"X": X, "y": y, "X_new": X_new, "params": params}


def assert_agrees(student, kind, method, X, y, X_new, params):
    model = fitted(getattr(student, kind)(**params), X, y)
    known = expected(kind, method, X, y, X_new, params)
    assert_close(getattr(model, method)(X_new), known, atol=1e-6)


def assert_stages_agree(student, kind, X, y, X_new, params):
    model = fitted(getattr(student, kind)(**params), X, y)
    stages = student.support.stages(model, STAGED[kind], X_new)
    assert_close(stages, expected_stages(kind, X, y, X_new, params), "the stages", atol=1e-6)


def assert_keeps_trees(student, kind, X, y, params):
    model = fitted(getattr(student, kind)(**params), X, y)
    shape = (params["n_estimators"], len(X))
    leaves = array(student.support.leaves(model, X), shape, "the table of leaves of estimators_")
    for t, known in enumerate(expected(kind, "apply", X, y, X, params).reshape(len(X), -1).T):
        assert_same_partition(leaves[t], known, f"estimators_[{t}]")


def assert_follows_random_state(student, kind, method, seed):
    """Twelve equal columns leave the choice among them to chance, and new rows reveal it."""
    X, y = np.tile(np.arange(8.0), (12, 1)).T, np.array([0, 0, 1, 1, 1, 0, 1, 0])

    def scores(random_state):
        model = fitted(getattr(student, kind)(0.3, 4, 2, random_state=random_state), X, y)
        return array(getattr(model, method)(7 * np.eye(12)), (12,))

    first = scores(seed)
    assert np.allclose(first, scores(seed)), "Two fits with one random_state differ on new rows."
    assert any(not np.allclose(first, scores(other)) for other in range(1, 11)), (
        "Every random_state broke the ties between features in the same way."
    )


@check("regressor", untied(REGRESSOR, targets(), depths=(1, 3), rates=(0.3, 1.2)), cases=4)
def regressor_agrees(student, X, y, X_new, params):
    """agrees with scikit-learn on the training rows"""
    assert_agrees(student, REGRESSOR, "predict", X, y, X_new, params)


@check("regressor", untied(REGRESSOR, targets((1, 1)), rounds=(1, 3)), cases=3)
def regressor_on_new_rows(student, X, y, X_new, params):
    """agrees with scikit-learn on new rows"""
    assert_agrees(student, REGRESSOR, "predict", X, y, X_new, params)


@check("regressor", untied(REGRESSOR, dataset("diabetes", rows=80), (1, 1), (6, 6)), cases=1)
def regressor_on_diabetes(student, X, y, X_new, params):
    """agrees with scikit-learn on the diabetes data, and keeps its trees in estimators_"""
    assert_agrees(student, REGRESSOR, "predict", X, y, X_new, params)
    assert_keeps_trees(student, REGRESSOR, X, y, params)


@check("regressor", level=integers(-9, 9), cases=1)
def regressor_constant_target(student, level):
    """a constant target is predicted exactly"""
    X = np.arange(4)[:, None]
    model = fitted(student.GradientBoostingRegressor(n_estimators=2), X, np.full(4, level))
    assert_close(model.predict(X + 2), np.full(4, level))


@check("regressor", seed=seeds, cases=1, examples=[{"seed": 0}])
def regressor_seeds(student, seed):
    """random_state decides the ties between features"""
    assert_follows_random_state(student, REGRESSOR, "predict", seed)


regressor_contract = estimator_contract(
    "regressor", REGRESSOR, targets(), params={"n_estimators": 2}
)


@check("regressor_stages", untied(REGRESSOR, targets((1, 2))), cases=3)
def regressor_stages(student, X, y, X_new, params):
    """agrees with scikit-learn after every round"""
    assert_stages_agree(student, REGRESSOR, X, y, X_new, params)


@check("prior_log_odds", ones=integers(1, 9), zeros=integers(1, 12), cases=5)
def prior_matches_share(student, ones, zeros):
    """its sigmoid is the share of ones"""
    score = array(student.prior_log_odds(np.repeat([0, 1], [zeros, ones])), ())
    assert_close(1 / (1 + np.exp(-score)), ones / (ones + zeros), "the sigmoid of the result")


@check("pseudo_residuals", seed=seeds, cases=3)
def residuals_descend(student, seed):
    """is the gradient of minus the log-loss"""
    y, scores = np.array([0, 1, 1, 0, 1]), np.random.default_rng(seed).normal(0, 2, 5)
    residuals = student.pseudo_residuals(y, scores)
    assert_gradient(residuals, lambda F: (y * F - np.logaddexp(0, F)).sum(), scores, "the result")


@check("pseudo_residuals")
def residuals_of_extreme_scores(student):
    """stays finite for huge scores, and handles integer ones"""
    residuals = student.pseudo_residuals(
        np.array([0, 1, 0, 1, 1]), np.array([1, 1, -1, -1, 0]) * 1000
    )
    assert_close(residuals, [-1, 0, 0, 1, 0.5])


@check("leaf_values")
def values_by_hand(student):
    """matches worked values"""
    y, proba = np.array([1, 0, 1, 0, 0]), np.array([0.5, 0.2, 0.8, 0.6, 0.5])
    assert_close(student.leaf_values(np.array([1, 0, 1, 1, 0]), y, proba, 2), [-70 / 41, 2 / 13])


@check("leaf_values", proba=floats(0.1, 0.9), node=integers(0, 3), cases=3)
def values_of_empty_nodes(student, proba, node):
    """a lone row of class 1 gets 1 / proba, and nodes without rows get 0"""
    values = student.leaf_values(np.array([node]), np.array([1]), np.array([proba]), 6)
    assert_close(values, np.eye(6)[node] / proba)


@check("leaf_values")
def values_of_certain_rows(student):
    """a denominator of 0 gives 0, but a tiny one is used as it is"""
    y, proba = np.array([1, 0, 1, 0]), np.array([1.0, 1.0, 0.0, 1e-30])
    assert_close(student.leaf_values(np.array([0, 1, 2, 3]), y, proba, 4), [0, 0, 0, -1])


@check("decision_function", untied(CLASSIFIER, classes()), cases=4)
def scores_agree(student, X, y, X_new, params):
    """agrees with scikit-learn on the training rows"""
    assert_agrees(student, CLASSIFIER, "decision_function", X, y, X_new, params)


@check("decision_function", untied(CLASSIFIER, classes((1, 1)), rounds=(1, 3)), cases=3)
def scores_on_new_rows(student, X, y, X_new, params):
    """agrees with scikit-learn on new rows"""
    assert_agrees(student, CLASSIFIER, "decision_function", X, y, X_new, params)


@check("decision_function", untied(CLASSIFIER, classes(), (1, 1), (3, 3)), cases=1)
def classifier_attributes(student, X, y, params):
    """sets classes_, and keeps its trees in estimators_"""
    model = fitted(student.GradientBoostingClassifier(n_estimators=1), X, y)
    assert_equal(model.classes_, np.unique(y), "classes_")
    assert_keeps_trees(student, CLASSIFIER, X, y, params)


@check("decision_function", examples=[{"y": np.array([4, 4, 4])}, {"y": np.array([0, 1, 2])}])
def two_classes_only(student, y):
    """fit raises ValueError for one class, and for three"""
    model = student.GradientBoostingClassifier(n_estimators=1)
    with raises(ValueError):
        model.fit(np.eye(3), y)


@check("decision_function", seed=seeds, cases=1, examples=[{"seed": 0}])
def classifier_seeds(student, seed):
    """random_state decides the ties between features"""
    assert_follows_random_state(student, CLASSIFIER, "decision_function", seed)


classifier_contract = estimator_contract(
    "decision_function",
    CLASSIFIER,
    classes(),
    params={"n_estimators": 2},
    method="decision_function",
)


@check("classifier_predictions", untied(CLASSIFIER, classes((1, 2)), (1, 1)), cases=2)
def probabilities(student, X, y, X_new, params):
    """predict_proba agrees with scikit-learn"""
    assert_agrees(student, CLASSIFIER, "predict_proba", X, y, X_new, params)


@check("classifier_predictions", untied(CLASSIFIER, classes(), (1, 1)), cases=4)
def predicted_labels(student, X, y, X_new, params):
    """predict agrees with scikit-learn"""
    X_new = X_new[np.abs(expected_stages(CLASSIFIER, X, y, X_new, params)[-1]) > 1e-6]
    model = fitted(student.GradientBoostingClassifier(**params), X, y)
    assert_equal(model.predict(X_new), expected(CLASSIFIER, "predict", X, y, X_new, params))


@check("classifier_predictions")
def narrow_majorities(student):
    """a score just above 0 gives classes_[1], and one just below gives classes_[0]"""
    X, y = np.array([[0], [1]]), np.array(["yes", "no"])
    model = fitted(student.GradientBoostingClassifier(learning_rate=0.001, n_estimators=1), X, y)
    assert_equal(model.predict(X), y)


@check("classifier_stages", untied(CLASSIFIER, classes((1, 2)), (1, 1)), cases=3)
def classifier_stages(student, X, y, X_new, params):
    """agrees with scikit-learn after every round"""
    assert_stages_agree(student, CLASSIFIER, X, y, X_new, params)
