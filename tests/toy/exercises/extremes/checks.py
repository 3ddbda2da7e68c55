from grader.checks import assert_close, check, matrix


@check("largest", matrix(), cases=4)
def maximum(student, X):
    """finds the largest entry"""
    assert_close(student.largest(X), X.max())
