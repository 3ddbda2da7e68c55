from collections import Counter

import numpy as np


def confusion_matrix(y_true, y_pred):
    labels = sorted(set(y_true) | set(y_pred))
    pairs = Counter(zip(y_true, y_pred, strict=True))
    return np.array([[pairs[a, b] for b in labels] for a in labels])


def accuracy_score(y_true, y_pred):
    return sum(a == b for a, b in zip(y_true, y_pred, strict=True)) / len(y_true)


def balanced_accuracy_score(y_true, y_pred):
    shares = [
        row[i] / sum(row) for i, row in enumerate(confusion_matrix(y_true, y_pred)) if any(row)
    ]
    return sum(shares) / len(shares)


def divide(a, b):
    return a / b if b else 0


def counts(y_true, y_pred, label):
    tp = fp = fn = 0
    for a, b in zip(y_true, y_pred, strict=True):
        if a == label and b == label:
            tp += 1
        elif b == label:
            fp += 1
        elif a == label:
            fn += 1
    return tp, fp, fn


def averaged(score, y_true, y_pred, pos_label, average):
    labels = set(y_true) | set(y_pred)
    if average == "binary":
        if len(labels) > 2:
            raise ValueError("too many labels")
        return score(*counts(y_true, y_pred, pos_label))
    table = [counts(y_true, y_pred, label) for label in labels]
    if average == "micro":
        return score(*map(sum, zip(*table, strict=True)))
    if average == "macro":
        return sum(score(*row) for row in table) / len(table)
    return sum(score(tp, fp, fn) * (tp + fn) / len(y_true) for tp, fp, fn in table)


def precision_score(y_true, y_pred, *, pos_label=1, average="binary"):
    return averaged(lambda tp, fp, fn: divide(tp, tp + fp), y_true, y_pred, pos_label, average)


def recall_score(y_true, y_pred, *, pos_label=1, average="binary"):
    return averaged(lambda tp, fp, fn: divide(tp, tp + fn), y_true, y_pred, pos_label, average)


def f1_score(y_true, y_pred, *, pos_label=1, average="binary"):
    return fbeta_score(y_true, y_pred, beta=1, pos_label=pos_label, average=average)


def fbeta_score(y_true, y_pred, *, beta, pos_label=1, average="binary"):
    def score(tp, fp, fn):
        p, r = divide(tp, tp + fp), divide(tp, tp + fn)
        return divide((1 + beta**2) * p * r, beta**2 * p + r)

    return averaged(score, y_true, y_pred, pos_label, average)
