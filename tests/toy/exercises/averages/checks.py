import numpy as np

from grader.checks import assert_close, check, estimator_contract, fitted, matrix


@check("mean", matrix(features=(2, 4)), cases=4)
def column_means(student, X):
    """averages each column"""
    assert_close(student.mean(X), np.average(X, axis=0))


@check("spread", matrix(), cases=4)
def peak_to_peak(student, X):
    """spans the entries"""
    assert_close(student.spread(X), np.ptp(X))


@check("centre", matrix(), cases=4)
def centred(student, X, X_new):
    """subtracts the training means"""
    assert_close(fitted(student.Centre(), X).transform(X_new), X_new - np.average(X, axis=0))


contract = estimator_contract("centre", "Centre", matrix(features=(2, 2)), method="transform")
