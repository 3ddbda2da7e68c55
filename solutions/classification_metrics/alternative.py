"""Plain loops; the F scores come from precision and recall, and not from the counts."""


def all_labels(y_true, y_pred):
    return sorted(set(y_true) | set(y_pred))


def confusion_matrix(y_true, y_pred):
    names = all_labels(y_true, y_pred)
    table = [[0] * len(names) for _ in names]
    for truth, guess in zip(y_true, y_pred, strict=True):
        table[names.index(truth)][names.index(guess)] += 1
    return table


def accuracy_score(y_true, y_pred):
    wrong = 0
    for truth, guess in zip(y_true, y_pred, strict=True):
        if truth != guess:
            wrong += 1
    return 1 - wrong / len(y_true)


def divide(top, bottom):
    if bottom == 0:
        return 0.0
    return top / bottom


def precision_and_recall(y_true, y_pred, positives):
    """From the counts added up over the labels in `positives`."""
    hits = predicted = actual = 0
    for label in positives:
        for truth, guess in zip(y_true, y_pred, strict=True):
            hits += int(truth == label and guess == label)
            predicted += int(guess == label)
            actual += int(truth == label)
    return divide(hits, predicted), divide(hits, actual)


def balanced_accuracy_score(y_true, y_pred):
    recalls = [precision_and_recall(y_true, y_pred, [label])[1] for label in set(y_true)]
    return sum(recalls) / len(recalls)


def averaged(formula, y_true, y_pred, pos_label, average):
    if average == "binary":
        return formula(*precision_and_recall(y_true, y_pred, [pos_label]))
    labels = all_labels(y_true, y_pred)
    if average == "micro":
        return formula(*precision_and_recall(y_true, y_pred, labels))
    total = 0
    for label in labels:
        share = 1 / len(labels) if average == "macro" else list(y_true).count(label) / len(y_true)
        total += share * formula(*precision_and_recall(y_true, y_pred, [label]))
    return total


def precision_score(y_true, y_pred, *, pos_label=1, average="binary"):
    return averaged(lambda p, r: p, y_true, y_pred, pos_label, average)


def recall_score(y_true, y_pred, *, pos_label=1, average="binary"):
    return averaged(lambda p, r: r, y_true, y_pred, pos_label, average)


def f1_score(y_true, y_pred, *, pos_label=1, average="binary"):
    return averaged(lambda p, r: divide(2 * p * r, p + r), y_true, y_pred, pos_label, average)


def fbeta_score(y_true, y_pred, *, beta, pos_label=1, average="binary"):
    weight = beta * beta

    def formula(p, r):
        return divide((1 + weight) * p * r, weight * p + r)

    return averaged(formula, y_true, y_pred, pos_label, average)
