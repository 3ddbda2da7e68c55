from exercises.linear_svm.checks import planes
from grader.checks import assert_close, check


@check("functional_margins", planes(), cases=6, hint="Try other shapes, and fractional values.")
def functional_anywhere(student, reference, X, y, w, b):
    """is right for any rows and any plane"""
    assert_close(student.functional_margins(X, y, w, b), reference.functional_margins(X, y, w, b))
