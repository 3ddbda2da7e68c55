from hypothesis.strategies import permutations

from exercises.naive_bayes import support
from grader.checks import assert_close, check, classification, fitted


@check(
    "naive_bayes",
    classification(rows=(6, 16), features=(3, 3), min_per_class=1, new_rows=4),
    densities=permutations([support.cauchy, support.steep, support.pareto]),
    cases=4,
    hint="Give densities[j] all of the class's values of feature j, repeats included, and add up "
    "what it returns as it is, even -inf.",
)
def any_densities(student, reference, X, y, X_new, densities):
    """works with any densities, in any order"""
    model = fitted(student.NaiveBayes(densities), X, y)
    joint = reference.NaiveBayes(densities).fit(X, y).predict_joint_log_proba(X_new)
    assert_close(model.predict_joint_log_proba(X_new), joint)
