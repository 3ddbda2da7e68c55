from bisect import bisect_left, bisect_right

import numpy as np


def roc_curve(y_true, y_score, *, pos_label=None):
    positive = y_true == (1 if pos_label is None else pos_label)
    thresholds = [np.inf, *sorted(set(y_score), reverse=True)]
    fpr = [np.mean(y_score[~positive] >= t) for t in thresholds]
    tpr = [np.mean(y_score[positive] >= t) for t in thresholds]
    return np.array(fpr), np.array(tpr), np.array(thresholds)


def roc_auc_score(y_true, y_score, *, average="macro", multi_class="raise"):
    labels = sorted(set(y_true))
    if y_score.ndim == 2:
        if multi_class != "ovr":
            raise ValueError("multi_class must be 'ovr'")
        areas = [roc_auc_score(y_true == c, y_score[:, j]) for j, c in enumerate(labels)]
        weights = [np.sum(y_true == c) for c in labels] if average == "weighted" else None
        return np.average(areas, weights=weights)
    if len(labels) == 1:
        return float("nan")
    positives, negatives = [], []
    for label, score in zip(y_true, y_score, strict=True):
        (positives if label == labels[1] else negatives).append(score)
    negatives.sort()
    wins = 0
    for score in positives:
        wins += (bisect_left(negatives, score) + bisect_right(negatives, score)) / 2
    return wins / len(positives) / len(negatives)


def average_precision_score(y_true, y_score, *, pos_label=1):
    positive = y_true == pos_label
    total = last = 0
    for t in sorted(set(y_score), reverse=True):
        chosen = positive[y_score >= t]
        recall = chosen.sum() / positive.sum()
        total += (recall - last) * chosen.mean()
        last = recall
    return total


def top(y_true, y_score, k):
    order = sorted(range(len(y_true)), key=lambda i: (-y_score[i], i))
    return [y_true[i] for i in order[:k]]


def precision_at_k(y_true, y_score, k):
    return sum(top(y_true, y_score, k)) / min(k, len(y_true))


def recall_at_k(y_true, y_score, k):
    return sum(top(y_true, y_score, k)) / sum(y_true) if any(y_true) else 0
