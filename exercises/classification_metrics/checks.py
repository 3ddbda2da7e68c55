import numpy as np
from hypothesis.strategies import composite, fixed_dictionaries, integers, just, sampled_from
from sklearn import metrics

from grader.checks import (
    assert_close,
    assert_equal,
    baseline,
    check,
    class_labels,
    dataset,
    generators,
)

sk = baseline(metrics)


def case(y_true, y_pred, **options):
    return {"y_true": np.array(y_true), "y_pred": np.array(y_pred), "options": options}


def from_table(table, labels, rng):
    """Shuffled rows, with table[i, j] of them truly labels[i] and predicted as labels[j]."""
    cells = rng.permutation(np.repeat(np.arange(table.size), table.ravel()))
    true, predicted = np.divmod(cells, len(labels))
    return case(labels[true].tolist(), labels[predicted].tolist())


@composite
def two_labels(draw, pairs):
    """`pairs` lists (pos_label, the other label). TP, FP, FN and TN all differ."""
    labels, rng = draw(sampled_from(pairs)), draw(generators)
    table = 1 + rng.choice(7, (2, 2), replace=False)
    return from_table(table, np.array(labels), rng) | {"pos_label": labels[0]}


@composite
def many_labels(draw):
    """Unequal classes. At times one label is never predicted, or another is never true."""
    count, rng = draw(integers(3, 5)), draw(generators)
    table = rng.integers(3, size=(count, count)) + np.diag(1 + rng.permutation(count))
    first, second = rng.choice(count, 2, replace=False)
    table[first, second] += 1
    gap = draw(sampled_from(["none", "never predicted", "never true", "both"]))
    if gap in ("never predicted", "both"):
        table[:, first] = 0
    if gap in ("never true", "both"):
        table[second] = 0
    return from_table(table, draw(class_labels(count)), rng)


def nearest_image(data):
    """A poor classifier, which copies the label of the most similar of a few images."""
    return case(data["y_new"], data["y"][(data["X_new"] @ data["X"].T).argmax(axis=1)])


digits = dataset("digits", rows=25, new_rows=50).map(nearest_image)
with_one = two_labels([(1, 0), (1, -1), (1, 2)])
with_any = two_labels([(0, 1), (7, 3), (-1, 1), ("ham", "spam"), ("spam", "ham")])

TWO_LABELS = case([0, 0, 0, 0, 1, 1, 1], [0, 0, 1, 1, 0, 1, 1])
EXTREMES = [case([4], [4]), case([0, 1, 1], [1, 0, 0])]
# Nothing predicted positive; nothing truly positive; neither; all wrong; all positive and right.
EMPTY_COUNTS = [
    case([0, 1], [0, 0]),
    case([0, 0], [0, 1]),
    case([0, 0], [0, 0]),
    case([0, 1], [1, 0]),
    case([1], [1]),
]


@check("confusion_matrix", many_labels(), examples=[TWO_LABELS, *EXTREMES], cases=4)
def confusion(student, y_true, y_pred):
    """counts each pair of a true and a predicted label"""
    assert_equal(student.confusion_matrix(y_true, y_pred), sk.confusion_matrix(y_true, y_pred))


@check("confusion_matrix", digits, cases=1)
def confusion_on_digits(student, y_true, y_pred):
    """agrees with scikit-learn on the digits data"""
    assert_equal(student.confusion_matrix(y_true, y_pred), sk.confusion_matrix(y_true, y_pred))


@check("accuracy_score", many_labels(), examples=[TWO_LABELS, *EXTREMES], cases=4)
def accuracy(student, y_true, y_pred):
    """is the share of correct rows"""
    assert_close(student.accuracy_score(y_true, y_pred), sk.accuracy_score(y_true, y_pred))


@check("balanced_accuracy_score", many_labels(), examples=[TWO_LABELS, *EXTREMES], cases=4)
def balanced_accuracy(student, y_true, y_pred):
    """gives an equal say to each label in y_true, and none to any other"""
    expected = sk.balanced_accuracy_score(y_true, y_pred)
    assert_close(student.balanced_accuracy_score(y_true, y_pred), expected)


def assert_agrees(student, name, y_true, y_pred, **options):
    expected = getattr(sk, name)(y_true, y_pred, zero_division=0, **options)
    assert_close(getattr(student, name)(y_true, y_pred, **options), expected)


def score_checks(score, drawn, **fixed):
    """The checks of one score's two tasks. `drawn` and `fixed` supply its own parameters."""
    name, averages = f"{score}_score", f"{score}_averages"

    @check(name, with_one, options=drawn, cases=3)
    def by_default(student, y_true, y_pred, options):
        """scores the label 1 by default"""
        assert_agrees(student, name, y_true, y_pred, **options)

    @check(name, with_any, options=drawn, cases=5)
    def positive_label(student, y_true, y_pred, pos_label, options):
        """scores the label given as pos_label"""
        assert_agrees(student, name, y_true, y_pred, pos_label=pos_label, **options)

    @check(name, examples=EMPTY_COUNTS)
    def empty_counts(student, y_true, y_pred):
        """copes with counts of 0, and takes 0 / 0 as 0"""
        assert_agrees(student, name, y_true, y_pred, **fixed)

    @check(name, examples=[case([1, 1], [1, 1])])
    def absent_label(student, y_true, y_pred):
        """is 0 when pos_label is in neither array"""
        assert_agrees(student, name, y_true, y_pred, pos_label=0, **fixed)

    @check(averages, many_labels(), options=drawn, cases=4)
    def macro(student, y_true, y_pred, options):
        """macro is the plain mean of the scores of all labels in either array"""
        assert_agrees(student, name, y_true, y_pred, average="macro", **options)

    @check(averages, many_labels(), options=drawn, cases=4)
    def weighted(student, y_true, y_pred, options):
        """weighted counts each label's score as often as the label is in y_true"""
        assert_agrees(student, name, y_true, y_pred, average="weighted", **options)

    @check(averages, many_labels(), options=drawn, cases=4)
    def micro(student, y_true, y_pred, options):
        """micro scores the counts added up over all labels"""
        assert_agrees(student, name, y_true, y_pred, average="micro", **options)

    @check(averages, examples=[TWO_LABELS, *EXTREMES])
    def averages_of_few(student, y_true, y_pred):
        """with one or two labels, the averages still take in each, whatever pos_label is"""
        for average in ("macro", "weighted", "micro"):
            assert_agrees(student, name, y_true, y_pred, pos_label=0, average=average, **fixed)

    binary = [by_default, positive_label, empty_counts, absent_label]
    return [*binary, macro, weighted, micro, averages_of_few]


precision = score_checks("precision", just({}))
recall = score_checks("recall", just({}))
f1 = score_checks("f1", just({}))
fbeta = score_checks("fbeta", fixed_dictionaries({"beta": sampled_from([0.5, 1.5, 3])}), beta=2)
