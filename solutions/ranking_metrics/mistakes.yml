- name: The curve does not start at (0, 0)
  task: roc_curve
  hint: Even the highest score lets a row through. The first threshold must let none through.
  reference:
    - old: np.r_[0, fp / fp[-1]], np.r_[0, tp / tp[-1]], np.r_[np.inf, thresholds]
      new: fp / fp[-1], tp / tp[-1], thresholds
  alternative:
    - {old: "[math.inf] + ", new: ""}

- name: The curve steps through tied scores one row at a time
  task: roc_curve
  hint: No threshold can separate rows with equal scores. Together they make one point.
  reference:
    - old: negated, group = np.unique(-y_score, return_inverse=True)
      new: negated, group = np.sort(-y_score), np.argsort(np.argsort(-y_score, kind="stable"))
  alternative:
    - {old: sorted(set(y_score), new: sorted(list(y_score)}

- name: False positives are divided by all rows
  task: roc_curve
  hint: Each rate is a share of one class, so both must end at 1.
  reference:
    - {old: "fp / fp[-1]", new: fp / len(y_true)}
  alternative:
    - {old: (len(y_true) - positives), new: len(y_true)}

- name: pos_label=0 is taken for None
  task: roc_curve
  hint: Python treats 0 as false, like None. Here 0 is a label, so test for None itself.
  reference:
    - {old: 1 if pos_label is None else pos_label, new: pos_label or 1}
  alternative:
    - {old: "if pos_label is None:", new: "if not pos_label:"}

- name: Tied pairs earn nothing
  task: roc_auc_score
  hint: A tied pair counts one half. On the curve a tie is a slope, with a triangle under it.
  reference:
    - {old: (below + below_or_tied), new: (2 * below)}
  alternative:
    - old: "(tp + last_tp) / 2\n            last_tp"
      new: "last_tp\n            last_tp"
    - {old: (tp + last_tp) / 2, new: last_tp}

- name: Tied rows are ranked by their position
  task: roc_auc_score
  hint: >-
    Shuffling the rows must not change the AUC. Handle each group of equal scores as a whole,
    whatever order the sort left it in.
  reference:
    - old: "    positives, negatives = np.sort("
      new: "    y_score = np.argsort(np.argsort(y_score, kind='stable'))\n    positives, negatives = np.sort("
  alternative:
    - {old: "if scores[row] != last_score:", new: "if True:"}
    - {old: "__getitem__, reverse=True)", new: "__getitem__)[::-1]"}

- name: An AUC below 0.5 is flipped
  task: roc_auc_score
  hint: 0.5 is chance, not the minimum. A model that ranks every pair backwards scores 0.
  reference:
    - old: (below + below_or_tied) / (2 * pairs)
      new: 0.5 + abs((below + below_or_tied) / (2 * pairs) - 0.5)
  alternative:
    - {old: return area / tp / fp, new: "return max(area / tp / fp, 1 - area / tp / fp)"}

- name: Every pair of rows is compared
  task: fast_auc
  hint: >-
    A million rows make hundreds of billions of pairs. Once the scores are sorted, a row's place
    tells you how many rows it beats.
  reference:
    - old: negatives.searchsorted(positives).sum()
      new: (negatives < positives[:, None]).sum()

- name: The weighted average is a plain mean
  task: multiclass_auc
  hint: With average="weighted", a label's AUC counts in proportion to its rows.
  reference:
    - {old: counts if average == "weighted" else None, new: None}
  alternative:
    - {old: if average == "macro", new: if True}

- name: Columns are matched to labels in order of appearance
  task: multiclass_auc
  hint: The columns follow the sorted labels, whichever label the first row has.
  reference:
    - {old: enumerate(labels), new: enumerate(dict.fromkeys(y_true))}
    - {old: weights=counts if, new: "weights=[sum(y_true == c) for c in dict.fromkeys(y_true)] if"}
  alternative:
    - {old: enumerate(classes), new: enumerate(dict.fromkeys(labels))}

- name: Average precision by trapezoids
  task: average_precision_score
  hint: >-
    Precision does not move in a straight line between thresholds. Each gain in recall is
    multiplied by the precision at its own threshold alone.
  reference:
    - old: np.diff(recall, prepend=0) @ precision
      new: np.trapezoid(np.r_[1, precision], np.r_[0, recall])
  alternative:
    - old: precisions.append(hits / (hits + misses))
      new: |-
        above = [y_true[i] == pos_label for i in range(len(y_true)) if y_score[i] > y_score[row]]
                    before = sum(above) / len(above) if above else 1
                    precisions.append((before + hits / (hits + misses)) / 2)

- name: Precision divides by k when there are fewer rows
  task: precision_at_k
  hint: When k exceeds n, only n rows are in the top. The share is a share of those.
  reference:
    - {old: k).mean(), new: k).sum() / k}
  alternative:
    - {old: "min(k, len(y_true))", new: k}

- name: Tied rows are taken from the end
  task: precision_at_k
  hint: >-
    Reversing an ascending sort reverses the tied rows too. You need a descending order from a
    stable sort, one that leaves equal scores as they came.
  reference:
    - old: np.argsort(-y_score, kind="stable")
      new: np.argsort(y_score, kind="stable")[::-1]
  alternative:
    - {old: "(-y_score[row], row)", new: "(-y_score[row], -row)"}

- name: Of tied rows, the positive ones are taken first
  task: precision_at_k
  hint: >-
    Sorting (score, label) pairs lets the label break a tie, which flatters the model. The order
    must not depend on y_true.
  reference:
    - old: np.argsort(-y_score, kind="stable")
      new: np.lexsort((-y_true, -y_score))

- name: The lowest scores are taken as the top
  task: recall_at_k
  hint: Sorting puts the smallest value first. Check which end you keep.
  reference:
    - {old: np.argsort(-y_score, new: np.argsort(y_score}
  alternative:
    - {old: "(-y_score[row], row)", new: "(y_score[row], row)"}
