import functools

import numpy as np
from hypothesis.strategies import composite, integers, sampled_from
from sklearn import metrics

from grader.checks import (
    assert_close,
    baseline,
    check,
    class_labels,
    classification,
    dataset,
    generators,
    items,
    raises,
    seeds,
)

sk = baseline(metrics)

REGIMES = {
    "plain": lambda scores: scores,
    "probabilities": lambda scores: 1 / (1 + np.exp(-scores)),
    "tied": lambda scores: np.round(2 * scores) / 4,
    "integer": lambda scores: np.round(scores).astype(int),
    "close": lambda scores: 1 - 2.0**-40 * np.exp(-scores),
    "extreme": lambda scores: 1e12 * scores,
}


@composite
def scored(draw, pairs, rows=(5, 20), regimes=tuple(REGIMES)):
    """`pairs` lists (pos_label, the other label). Both occur, and positives tend to score more."""
    n, rng = draw(integers(*rows)), draw(generators)
    pos_label, other = draw(sampled_from(pairs))
    positive = rng.permutation(n) < rng.integers(2, n - 1)
    y_score = REGIMES[draw(sampled_from(regimes))](rng.normal(positive))
    y_true = np.where(positive, pos_label, other)
    return {"y_true": y_true, "y_score": y_score, "pos_label": pos_label}


@composite
def probabilities(draw):
    """Three to five classes, and a row of probabilities, with many ties, for each row."""
    data = draw(classification(rows=(9, 24), classes=(3, 5), kinds=["from_zero"]))
    codes, count = data["y"], data["y"].max() + 1
    votes = draw(generators).integers(1, 5, (len(codes), count)) + np.eye(count)[codes]
    y_score = votes / votes.sum(axis=1, keepdims=True)
    return {"y_true": draw(class_labels(count))[codes], "y_score": y_score}


@composite
def planted(draw):
    """Distinct scores, with `hits` positives in the top k rows and `missed` below them."""
    k, rng = draw(integers(1, 8)), draw(generators)
    hits, missed = int(rng.integers(1, k + 1)), draw(integers(1, 4))
    ranked = np.r_[rng.permutation(k) < hits, rng.permutation(6) < missed].astype(int)
    ranks = rng.permutation(k + 6)
    y_score = REGIMES[draw(sampled_from(["plain", "probabilities", "close"]))](1 - ranks / 4)
    return {"y_true": ranked[ranks], "y_score": y_score, "k": k, "hits": hits, "missed": missed}


def case(y_true, y_score, **others):
    return {"y_true": np.array(y_true), "y_score": np.array(y_score), **others}


with_one = scored([(1, 0), (1, -1)])
with_any = scored([(0, 1), (10, 3), (1, 2), ("ham", "spam"), ("spam", "ham")])
# One measurement, the mean smoothness, as the score for a malignant tumour.
tumours = dataset("breast_cancer").map(lambda data: case(1 - data["y"], data["X"][:, 4]))

# No ties; some ties; all tied; a perfect order; a backward one.
EXAMPLES = [
    case([0, 1, 0, 1, 0], [0.1, 0.3, 0.6, 0.8, 0.2]),
    case([1, 0, 0, 1, 0, 1, 0], [0.5, 0.5, 0.2, 0.9, 0.5, 0.2, 0.2]),
    case([1, 0, 0], [0.5, 0.5, 0.5]),
    case([0, 1], [0.0, 1.0]),
    case([0, 1, 1], [3, -1, -2]),
]
NEGATIVE = case([0, 1, 0, 1, 1], [-4e12, -1e12, -2e12, -5e12, -3e12], k=3, hits=2, missed=1)
# Long enough to upset a sort that is not stable. The even rows tie for the top.
LONG = case([int(i) for i in "10101010101000000010101001010100010101000000000000"], [1, 0] * 25)
TIED = [
    case([0, 1, 1], [5, 5, 5], k=2, hits=1),
    case([1, 0, 0], [5, 5, 5], k=2, hits=1),
    *(LONG | {"k": k, "hits": hits} for k, hits in [(6, 6), (9, 6), (12, 9)]),
]
STABLE = "A stable sort leaves equal values in their order. NumPy's default sort is not stable."


def assert_same_curve(student, y_true, y_score, **options):
    fpr, tpr, thresholds = items(student.roc_curve(y_true, y_score, **options), 3)
    expected = sk.roc_curve(y_true, y_score, drop_intermediate=False, **options)
    assert_close(thresholds, expected[2], "thresholds")
    assert_close(fpr, expected[0], "fpr")
    assert_close(tpr, expected[1], "tpr")


@check("roc_curve", with_one, examples=EXAMPLES, cases=6)
def curve(student, y_true, y_score):
    """starts at (0, 0), and has one more point for each distinct score"""
    assert_same_curve(student, y_true, y_score)


@check("roc_curve", examples=[case([1, 2, 1, 2, 2], [0.9, 0.1, 0.4, 0.6, 0.3])])
def curve_by_default(student, y_true, y_score):
    """by default takes 1 as positive, even when the other label is larger"""
    fpr, tpr, _ = items(student.roc_curve(y_true, y_score), 3)
    expected = sk.roc_curve(y_true, y_score, pos_label=1, drop_intermediate=False)
    assert_close(fpr, expected[0], "fpr")
    assert_close(tpr, expected[1], "tpr")


@check("roc_curve", with_any, cases=5)
def curve_of_any_label(student, y_true, y_score, pos_label):
    """takes pos_label as positive"""
    assert_same_curve(student, y_true, y_score, pos_label=pos_label)


@check("roc_auc_score", with_one, examples=EXAMPLES, cases=6)
def auc(student, y_true, y_score):
    """is the share of pairs in the right order, a tie counting one half"""
    assert_close(student.roc_auc_score(y_true, y_score), sk.roc_auc_score(y_true, y_score))


@check("roc_auc_score", with_any, cases=5)
def auc_of_any_labels(student, y_true, y_score):
    """takes the label that sorts last as positive"""
    assert_close(student.roc_auc_score(y_true, y_score), sk.roc_auc_score(y_true, y_score))


@check("roc_auc_score", examples=[case([0, 0], [0.2, 0.7]), case([1, 1], [0.2, 0.7])])
def auc_of_one_label(student, y_true, y_score):
    """is NaN when only one label occurs"""
    assert_close(student.roc_auc_score(y_true, y_score), np.nan)


@check("roc_auc_score", tumours, cases=1)
def auc_on_tumours(student, y_true, y_score):
    """agrees with scikit-learn on the breast cancer data"""
    assert_close(student.roc_auc_score(y_true, y_score), sk.roc_auc_score(y_true, y_score))


@functools.lru_cache(maxsize=2)
def million_rows(seed):
    """Two sorted batches. That spares Python's sort, and helps no quadratic method."""
    rng = np.random.default_rng(seed)
    y_score = np.sort(rng.random((2, 500_000)).round(6)).ravel()
    y_true = (rng.random(len(y_score)) < 0.5 + rng.uniform(0.3, 1) * (y_score - 0.5)).astype(int)
    return y_true, y_score, metrics.roc_auc_score(y_true, y_score)


@check(
    "fast_auc",
    seed=seeds,
    cases=1,
    hint="Sort the scores once. A row's place then tells you how many rows it beats.",
)
def auc_at_scale(student, seed):
    """scores a million rows in time"""
    y_true, y_score, expected = million_rows(seed)
    assert_close(student.roc_auc_score(y_true, y_score), expected)


@check("multiclass_auc", probabilities(), cases=4)
def macro_auc(student, y_true, y_score):
    """by default, is the plain mean of each label's AUC against the rest"""
    expected = sk.roc_auc_score(y_true, y_score, multi_class="ovr")
    assert_close(student.roc_auc_score(y_true, y_score, multi_class="ovr"), expected)


@check("multiclass_auc", probabilities(), cases=4)
def weighted_auc(student, y_true, y_score):
    """weighted counts each label's AUC as often as the label is in y_true"""
    options = {"average": "weighted", "multi_class": "ovr"}
    expected = sk.roc_auc_score(y_true, y_score, **options)
    assert_close(student.roc_auc_score(y_true, y_score, **options), expected)


@check("multiclass_auc", examples=[case([0, 1, 2], np.eye(3))])
def multi_class_is_needed(student, y_true, y_score):
    """refuses three labels unless multi_class is "ovr", one against the rest"""
    with raises(ValueError):
        student.roc_auc_score(y_true, y_score)
    with raises(ValueError):
        student.roc_auc_score(y_true, y_score, multi_class="ovo")


@check("multiclass_auc", examples=EXAMPLES[:1])
def options_with_two_labels(student, y_true, y_score):
    """with two labels, average and multi_class change nothing"""
    area = student.roc_auc_score(y_true, y_score, average="weighted", multi_class="ovr")
    assert_close(area, sk.roc_auc_score(y_true, y_score))


@check("average_precision_score", scored([(1, 0), (1, -1), (1, 2)]), examples=EXAMPLES, cases=6)
def average_precision(student, y_true, y_score):
    """weights the precision at each distinct score by the recall gained there"""
    expected = sk.average_precision_score(y_true, y_score)
    assert_close(student.average_precision_score(y_true, y_score), expected)


@check("average_precision_score", with_any, cases=5)
def average_precision_of_any_label(student, y_true, y_score, pos_label):
    """takes pos_label as positive"""
    expected = sk.average_precision_score(y_true, y_score, pos_label=pos_label)
    assert_close(student.average_precision_score(y_true, y_score, pos_label=pos_label), expected)


@check("precision_at_k", planted(), examples=[NEGATIVE], cases=6)
def precision_of_top(student, y_true, y_score, k, hits):
    """is the share of positives among the k highest scores"""
    assert_close(student.precision_at_k(y_true, y_score, k), hits / k)


@check("precision_at_k", examples=TIED, hint=STABLE)
def precision_ties(student, y_true, y_score, k, hits):
    """of tied rows, takes the earlier ones"""
    assert_close(student.precision_at_k(y_true, y_score, k), hits / k)


@check("precision_at_k")
def precision_edges(student):
    """takes all rows when k is n or more, and is 0 without positives"""
    y_true, y_score = np.array([1, 0, 0, 0]), np.array([0.1, 0.4, 0.3, 0.2])
    assert_close(student.precision_at_k(y_true, y_score, 4), 0.25)
    assert_close(student.precision_at_k(y_true, y_score, 10), 0.25)
    assert_close(student.precision_at_k(np.zeros(4, dtype=int), y_score, 2), 0.0)


@check("recall_at_k", planted(), examples=[NEGATIVE], cases=6)
def recall_of_top(student, y_true, y_score, k, hits, missed):
    """is the share of all positives that are among the k highest scores"""
    assert_close(student.recall_at_k(y_true, y_score, k), hits / (hits + missed))


@check("recall_at_k", examples=TIED, hint=STABLE)
def recall_ties(student, y_true, y_score, k, hits):
    """of tied rows, takes the earlier ones"""
    assert_close(student.recall_at_k(y_true, y_score, k), hits / y_true.sum())


@check("recall_at_k")
def recall_edges(student):
    """is 1 when k is n or more, and 0 without positives"""
    y_true, y_score = np.array([1, 0, 0, 0]), np.array([0.1, 0.4, 0.3, 0.2])
    assert_close(student.recall_at_k(y_true, y_score, 4), 1.0)
    assert_close(student.recall_at_k(y_true, y_score, 10), 1.0)
    assert_close(student.recall_at_k(np.zeros(4, dtype=int), y_score, 2), 0.0)
