"""Plain loops; the AUC is a sum of trapezoids, and not a count of pairs."""

import math


def counts_at(threshold, y_true, y_score, pos_label):
    tp = fp = 0
    for label, score in zip(y_true, y_score, strict=True):
        if score >= threshold:
            if label == pos_label:
                tp += 1
            else:
                fp += 1
    return tp, fp


def roc_curve(y_true, y_score, *, pos_label=None):
    if pos_label is None:
        pos_label = 1
    positives = list(y_true).count(pos_label)
    thresholds = [math.inf] + sorted(set(y_score), reverse=True)
    fpr, tpr = [], []
    for threshold in thresholds:
        tp, fp = counts_at(threshold, y_true, y_score, pos_label)
        fpr.append(fp / (len(y_true) - positives))
        tpr.append(tp / positives)
    return fpr, tpr, thresholds


def area_under_curve(labels, scores, positive):
    order = sorted(range(len(scores)), key=scores.__getitem__, reverse=True)
    area = tp = fp = last_tp = last_fp = 0
    last_score = None
    for row in order:
        if scores[row] != last_score:
            area += (fp - last_fp) * (tp + last_tp) / 2
            last_tp, last_fp, last_score = tp, fp, scores[row]
        if labels[row] == positive:
            tp += 1
        else:
            fp += 1
    area += (fp - last_fp) * (tp + last_tp) / 2
    if tp == 0 or fp == 0:
        return math.nan
    return area / tp / fp


def roc_auc_score(y_true, y_score, *, average="macro", multi_class="raise"):
    labels = y_true.tolist()
    classes = sorted(set(labels))
    if len(classes) <= 2:
        return area_under_curve(labels, y_score.tolist(), classes[-1])
    if multi_class != "ovr":
        raise ValueError("choose multi_class")
    total = 0
    for column, label in enumerate(classes):
        share = 1 / len(classes) if average == "macro" else labels.count(label) / len(labels)
        total += share * area_under_curve(labels, y_score[:, column].tolist(), label)
    return total


def average_precision_score(y_true, y_score, *, pos_label=1):
    """The mean, over the positive rows, of the precision at the row's own score."""
    precisions = []
    for row in range(len(y_true)):
        if y_true[row] == pos_label:
            hits, misses = counts_at(y_score[row], y_true, y_score, pos_label)
            precisions.append(hits / (hits + misses))
    return sum(precisions) / len(precisions)


def hits_at(y_true, y_score, k):
    ranking = sorted(range(len(y_true)), key=lambda row: (-y_score[row], row))
    return sum(y_true[row] for row in ranking[:k])


def precision_at_k(y_true, y_score, k):
    return hits_at(y_true, y_score, k) / min(k, len(y_true))


def recall_at_k(y_true, y_score, k):
    if 1 not in y_true:
        return 0
    return hits_at(y_true, y_score, k) / sum(y_true)
