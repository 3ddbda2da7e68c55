from hypothesis.strategies import integers

from exercises.ranking_metrics.checks import STABLE, scored
from grader.checks import assert_close, check

tied = scored([(1, 0)], rows=(30, 60), regimes=["integer", "tied"])


@check("precision_at_k", tied, k=integers(2, 25), cases=6, hint=STABLE)
def precision_with_ties(student, reference, y_true, y_score, k):
    """is right when many rows share each score"""
    expected = reference.precision_at_k(y_true, y_score, k)
    assert_close(student.precision_at_k(y_true, y_score, k), expected)


@check("recall_at_k", tied, k=integers(2, 25), cases=6, hint=STABLE)
def recall_with_ties(student, reference, y_true, y_score, k):
    """is right when many rows share each score"""
    expected = reference.recall_at_k(y_true, y_score, k)
    assert_close(student.recall_at_k(y_true, y_score, k), expected)
