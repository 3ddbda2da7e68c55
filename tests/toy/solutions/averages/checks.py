from grader.checks import assert_close, check, matrix


@check("spread", matrix(rows=(77, 77), features=(1, 1)), cases=2, hint="Look at every row.")
def long_column_of_hidden_rows(student, reference, X):
    """handles a long column"""
    assert_close(student.spread(X), reference.spread(X))
