- name: Rows and columns of the matrix are swapped
  task: confusion_matrix
  hint: A row of the matrix belongs to a true label, and a column to a predicted one.
  reference:
    - {old: "return counts\n", new: "return counts.T\n"}
  alternative:
    - old: "[names.index(truth)][names.index(guess)]"
      new: "[names.index(guess)][names.index(truth)]"

- name: Each cell is counted at most once
  task: confusion_matrix
  hint: >-
    Many rows can fall in one cell. With arrays as indices, += adds to a cell only once, however
    often the cell is named.
  reference:
    - old: np.add.at(counts, (np.searchsorted(labels, y_true), np.searchsorted(labels, y_pred)), 1)
      new: counts[np.searchsorted(labels, y_true), np.searchsorted(labels, y_pred)] += 1
  alternative:
    - {old: "(guess)] += 1", new: "(guess)] = 1"}

- name: Accuracy as a percentage
  task: accuracy_score
  hint: A share runs from 0 to 1.
  reference:
    - {old: return np.mean(y_true == y_pred), new: return 100 * np.mean(y_true == y_pred)}
  alternative:
    - {old: return 1 - wrong, new: return 100 - 100 * wrong}

- name: A label that is only predicted enters the balanced mean
  task: balanced_accuracy_score
  hint: A label with no true rows has nothing to be found. Leave it out, rather than count it as 0.
  reference:
    - old: return np.mean([np.mean(y_pred[
      new: return np.sum([np.mean(y_pred[
    - old: in np.unique(y_true)])
      new: in np.unique(y_true)]) / len(np.union1d(y_true, y_pred))
  alternative:
    - old: for label in set(y_true)]
      new: for label in all_labels(y_true, y_pred)]

- name: Precision divides by the truly positive rows
  task: precision_score
  hint: That is recall. Precision asks how many of the rows predicted positive are right.
  reference:
    - {old: "_mean_ratio(tp, tp + fp,", new: "_mean_ratio(tp, tp + fn,"}
  alternative:
    - {old: "lambda p, r: p,", new: "lambda p, r: r,"}

- name: 0 / 0 is not turned into 0
  task: precision_score
  hint: A model may never predict the positive label. Look at the denominator before you divide.
  reference:
    - old: np.divide(top, bottom, out=np.zeros(len(top)), where=bottom != 0)
      new: top / bottom
  alternative:
    - {old: return 0.0, new: return float("nan")}

- name: pos_label is ignored
  task: recall_score
  hint: The positive label is 1 only by default. It can be 0, or a string.
  reference:
    - {old: "[pos_label] if", new: "np.array([1]).astype(y_true.dtype) if"}
  alternative:
    - {old: "[pos_label]", new: "[1]"}

- name: F1 as the ordinary mean of precision and recall
  task: f1_score
  hint: F1 is their harmonic mean, which stays near the smaller of the two.
  reference:
    - old: return _mean_ratio(2 * tp, 2 * tp + fp + fn, tp + fn, average)
      new: return sum(_mean_ratio(tp, tp + errors, tp + fn, average) for errors in (fp, fn)) / 2
  alternative:
    - {old: "divide(2 * p * r, p + r)", new: (p + r) / 2}

- name: beta is not squared
  task: fbeta_score
  hint: The weight of a missed positive is the square of beta, in every place where it appears.
  reference:
    - {old: (1 + beta**2) * tp, new: (1 + beta) * tp}
    - {old: beta**2 * fn, new: beta * fn}
  alternative:
    - {old: weight = beta * beta, new: weight = beta}

- name: beta favours precision in place of recall
  task: fbeta_score
  hint: A large beta should make missed positives costly. Check which kind of error it multiplies.
  reference:
    - {old: fp + beta**2 * fn, new: beta**2 * fp + fn}
  alternative:
    - {old: weight * p + r, new: p + weight * r}

- name: Weights come from the predicted counts
  task: precision_averages
  hint: A label's weight is how often it truly occurs, whichever score is being averaged.
  reference:
    - {old: "tp + fp, tp + fn, average", new: "tp + fp, tp + fp, average"}
  alternative:
    - {old: list(y_true).count(label), new: list(y_pred).count(label)}

- name: Labels are taken from y_true alone
  task: recall_averages
  hint: A label that is only ever predicted still takes its turn, and scores 0.
  reference:
    - {old: "else np.union1d(y_true, y_pred)", new: else np.unique(y_true)}
  alternative:
    - {old: "labels = all_labels(y_true, y_pred)", new: labels = set(y_true)}

- name: Micro is computed like macro
  task: recall_averages
  hint: Micro pools the counts of all labels first, and then divides once.
  reference:
    - old: counts.sum(axis=1, keepdims=True) if average == "micro" else counts
      new: counts
  alternative:
    - {old: 'if average == "micro":', new: "if False:"}
    - {old: if average == "macro", new: if average != "weighted"}

- name: F1 of the averaged precision and recall
  task: f1_averages
  hint: The order matters. Find each label's own F1 first, and average last.
  reference:
    - old: return _mean_ratio(2 * tp, 2 * tp + fp + fn, tp + fn, average)
      new: |-
        p, r = (_mean_ratio(tp, tp + errors, tp + fn, average) for errors in (fp, fn))
            return 2 * p * r / (p + r) if p + r else 0.0
  alternative:
    - old: "return averaged(lambda p, r: divide(2 * p * r, p + r), y_true, y_pred, pos_label, average)"
      new: |-
        p = precision_score(y_true, y_pred, pos_label=pos_label, average=average)
            r = recall_score(y_true, y_pred, pos_label=pos_label, average=average)
            return divide(2 * p * r, p + r)
