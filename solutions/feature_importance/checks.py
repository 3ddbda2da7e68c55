from exercises.feature_importance.support import Polynomial
from grader.checks import assert_close, check, matrix


@check(
    "shapley_values",
    matrix(rows=(2, 4), features=(4, 5), regimes=["plain", "uncentred", "integer"], new_rows=1),
    cases=3,
    hint="Keep each background row whole, average the predictions, and weight sets by their size.",
)
def any_model(student, reference, X, X_new):
    """is exact for a model with interactions and any background"""
    model = Polynomial({(0, 1, 2): 1, (1, 1, 3): -2, (0, 3): 3, tuple(range(X.shape[1])): 0.5})
    values = reference.shapley_values(model, X_new[0], X)
    assert_close(student.shapley_values(model, X_new[0], X), values)
