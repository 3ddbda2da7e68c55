from hypothesis.strategies import integers

from exercises.ranking_metrics.checks import scored
from grader.checks import assert_close, check

tied = scored([(1, 0)], rows=(30, 60), regimes=["integer", "tied"])
HINT = "Of tied rows the earlier ranks higher. NumPy's default sort does not promise that."


@check("precision_at_k", tied, k=integers(2, 25), cases=6, hint=HINT)
def precision_with_ties(student, reference, y_true, y_score, k):
    """is right when many rows share each score"""
    expected = reference.precision_at_k(y_true, y_score, k)
    assert_close(student.precision_at_k(y_true, y_score, k), expected)


@check("recall_at_k", tied, k=integers(2, 25), cases=6, hint=HINT)
def recall_with_ties(student, reference, y_true, y_score, k):
    """is right when many rows share each score"""
    expected = reference.recall_at_k(y_true, y_score, k)
    assert_close(student.recall_at_k(y_true, y_score, k), expected)
