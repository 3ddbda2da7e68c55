from exercises.kernel_svm.checks import assert_gamma, problems
from grader.checks import check


@check("gamma", problems(), cases=2, hint="Try other numbers of rows and columns.")
def gamma_anywhere(student, X, y, X_new):
    """both rules for gamma hold for any training set"""
    p = X.shape[1]
    for rule, gamma in [("scale", 1 / (p * X.var())), ("auto", 1 / p)]:
        assert_gamma(student.SVC(gamma=rule), X, y, X_new, kernel="rbf", gamma=gamma)
