# Run `mlkata check classification_metrics` to see how far you are.
# Arrays arrive as NumPy arrays; leave them unchanged. Helpers of your own are welcome.
# From scratch: answers must not call sklearn. You may call sklearn.base, sklearn.exceptions,
# sklearn.utils.
"""Classification metrics: turn true and predicted labels into a score.

`y_true` and `y_pred` are arrays of shape (n,), with n >= 1. Labels may be any integers or
strings, and a label found in one array may be missing from the other. Scores are unrounded floats
from 0 to 1.

Precision, recall and the F scores share these rules.

- Take one label as positive and all others as negative. TP counts the rows that are positive in
  both arrays, FP those positive in `y_pred` alone, and FN those positive in `y_true` alone.
- A score whose denominator is 0 is 0.
- `average="binary"` scores the label `pos_label`. It is used only with at most two distinct
  labels. If there is just one and it is not `pos_label`, then TP, FP and FN are all 0.
- The other averages ignore `pos_label`. Every label found in either array takes a turn as positive.
  - "micro" adds up TP, FP and FN over the labels, and scores the totals.
  - "macro" scores each label, and takes the plain mean of the scores.
  - "weighted" scores each label, and weights the mean by the label's count in `y_true`.

Each of these four functions is two tasks: one for "binary", and one for the other averages.
"""

import numpy as np


def confusion_matrix(y_true, y_pred):
    """Counts of shape (K, K): entry [i, j] is how many rows of label i were predicted as label j.

    The K labels are those found in either array, in sorted order.

    >>> y_true = np.array(["dog", "cat", "cat", "cat"])
    >>> confusion_matrix(y_true, np.array(["dog", "cat", "dog", "eel"]))
    array([[1, 1, 1],
           [0, 1, 0],
           [0, 0, 0]])
    """
    raise NotImplementedError


def accuracy_score(y_true, y_pred):
    """The share of rows that are predicted correctly.

    >>> float(accuracy_score(np.array([0, 0, 0, 1]), np.array([0, 0, 0, 0])))
    0.75
    """
    raise NotImplementedError


def balanced_accuracy_score(y_true, y_pred):
    """The mean, over the labels in `y_true`, of the share of that label's rows predicted correctly.

    A label that occurs only in `y_pred` gets no term in the mean.

    >>> float(balanced_accuracy_score(np.array([0, 0, 0, 1]), np.array([0, 0, 0, 0])))
    0.5
    """
    raise NotImplementedError


def precision_score(y_true, y_pred, *, pos_label=1, average="binary"):
    """TP / (TP + FP): the share of predicted positives that are right.

    >>> y_true, y_pred = np.array([1, 1, 1, 1, 0]), np.array([1, 0, 0, 0, 0])
    >>> float(precision_score(y_true, y_pred))
    1.0
    >>> float(precision_score(y_true, y_pred, pos_label=0))
    0.25
    >>> float(precision_score(y_true, y_pred, average="macro"))
    0.625
    """
    raise NotImplementedError


def recall_score(y_true, y_pred, *, pos_label=1, average="binary"):
    """TP / (TP + FN): the share of truly positive rows that are found.

    >>> y_true, y_pred = np.array([1, 1, 1, 1, 0]), np.array([1, 0, 0, 0, 0])
    >>> float(recall_score(y_true, y_pred))
    0.25
    >>> round(float(recall_score(y_true, y_pred, average="micro")), 3)
    0.4
    """
    raise NotImplementedError


def f1_score(y_true, y_pred, *, pos_label=1, average="binary"):
    """2 TP / (2 TP + FP + FN): the harmonic mean of one label's precision and recall.

    >>> y_true, y_pred = np.array([1, 1, 1, 1, 0]), np.array([1, 1, 0, 0, 0])
    >>> round(float(f1_score(y_true, y_pred)), 3)
    0.667
    >>> round(float(f1_score(y_true, y_pred, average="weighted")), 3)
    0.633
    """
    raise NotImplementedError


def fbeta_score(y_true, y_pred, *, beta, pos_label=1, average="binary"):
    """(1 + beta^2) TP / ((1 + beta^2) TP + FP + beta^2 FN), for a finite beta > 0.

    A beta above 1 favours recall, and a beta below 1 precision.

    >>> y_true, y_pred = np.array([1, 1, 1, 1, 0]), np.array([1, 1, 0, 0, 0])
    >>> round(float(fbeta_score(y_true, y_pred, beta=2)), 3)
    0.556
    >>> round(float(fbeta_score(y_true, y_pred, beta=0.5)), 3)
    0.833
    """
    raise NotImplementedError
