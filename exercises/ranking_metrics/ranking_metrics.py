# Run `mlkata check ranking_metrics` to see how far you are.
# Arrays arrive as NumPy arrays; leave them unchanged. Helpers of your own are welcome.
# From scratch: answers must not call sklearn or scipy.stats.mannwhitneyu, except for
# sklearn.base, sklearn.exceptions, sklearn.utils.
"""Ranking metrics: judge the order in which a model's scores put the rows.

`y_true` and `y_score` are arrays of shape (n,), unless a function says otherwise. A higher score
means "more likely to be positive". Scores may be any finite floats or integers, not only
probabilities, and two scores are tied only if they are exactly equal. At a threshold t, the rows
with score >= t are predicted positive. Do not round the results.
"""

import numpy as np


def roc_curve(y_true, y_score, *, pos_label=None):
    """The three arrays (fpr, tpr, thresholds), all of one length.

    `y_true` holds two labels, integers or strings, and both occur. The positive one is
    `pos_label`; None stands for 1.

    `thresholds` is infinity, and then each distinct score once, from high to low. At each
    threshold, `fpr` is the share of negative rows predicted positive, and `tpr` the share of
    positive rows. Every point is kept, as with scikit-learn's `drop_intermediate=False`.

    >>> fpr, tpr, thresholds = roc_curve(np.array([0, 1, 0, 1]), np.array([0.1, 0.4, 0.4, 0.8]))
    >>> fpr.tolist(), tpr.tolist(), thresholds.tolist()
    ([0.0, 0.0, 0.5, 1.0], [0.0, 0.5, 1.0, 1.0], [inf, 0.8, 0.4, 0.1])
    """
    raise NotImplementedError


def roc_auc_score(y_true, y_score, *, average="macro", multi_class="raise"):
    """The area under the ROC curve, with its points joined by straight lines.

    It equals the share of (positive row, negative row) pairs in which the positive row has the
    higher score, a tied pair counting 1/2. Labels may be any integers or strings.

    Task `roc_auc_score`: `y_score` has shape (n,), and `average` and `multi_class` are ignored.
    Of the two labels, the one that sorts last is positive. If only one occurs, return NaN.

    Task `fast_auc`: the same for a million rows, within the time limit (by default, 8 seconds of
    processor time). That takes O(n log n) steps. A library sort and a few plain loops are quick
    enough. Visiting every pair, or every row for every threshold, is not, even in NumPy.

    Task `multiclass_auc`: `y_true` holds K >= 3 labels, and `y_score` has shape (n, K), with a
    column of probabilities for each label in sorted order. Raise ValueError unless `multi_class`
    is "ovr", one against the rest. Then each label in turn is positive, and gets the AUC of its
    own column. `average="macro"` returns their plain mean, and "weighted" weights the mean by
    each label's count in `y_true`.

    >>> float(roc_auc_score(np.array([0, 1, 0, 1]), np.array([0.1, 0.4, 0.4, 0.8])))
    0.875
    >>> y_score = np.array([[0.6, 0.3, 0.1], [0.2, 0.5, 0.3], [0.3, 0.4, 0.3], [0.1, 0.2, 0.7]])
    >>> y_true = np.array(["a", "a", "b", "c"])
    >>> round(float(roc_auc_score(y_true, y_score, multi_class="ovr")), 3)
    0.806
    """
    raise NotImplementedError


def average_precision_score(y_true, y_score, *, pos_label=1):
    """The sum of (R_j - R_(j-1)) * P_j over the distinct scores t_1 > t_2 > ..., with R_0 = 0.

    P_j and R_j are the precision and the recall at the threshold t_j. Nothing is interpolated.
    `y_true` holds two labels, integers or strings, and both occur. The positive one is
    `pos_label`.

    >>> y_true, y_score = np.array([0, 1, 0, 1]), np.array([0.1, 0.4, 0.4, 0.8])
    >>> round(float(average_precision_score(y_true, y_score)), 3)
    0.833
    """
    raise NotImplementedError


def precision_at_k(y_true, y_score, k):
    """The share of positives among the top k rows. In `y_true`, 1 is positive and 0 negative.

    The top k rows are those with the highest scores, for k >= 1. Of tied rows, the one that comes
    earlier in the arrays ranks higher. If k > n, use n in place of k.

    >>> y_true, y_score = np.array([0, 0, 1, 1]), np.array([0.1, 0.4, 0.4, 0.8])
    >>> float(precision_at_k(y_true, y_score, 2))
    0.5
    >>> round(float(precision_at_k(y_true, y_score, 3)), 3)
    0.667
    """
    raise NotImplementedError


def recall_at_k(y_true, y_score, k):
    """The share of all positive rows that are in the top k, or 0 if no row is positive.

    The labels and the top k rows are as in `precision_at_k`.

    >>> y_true, y_score = np.array([0, 0, 1, 1]), np.array([0.1, 0.4, 0.4, 0.8])
    >>> [float(recall_at_k(y_true, y_score, k)) for k in (1, 2, 3, 9)]
    [0.5, 0.5, 1.0, 1.0]
    """
    raise NotImplementedError
