- name: The size of the score, without the label
  task: functional_margins
  hint: A margin must tell a confident hit from a confident miss. Only the label can give its sign.
  reference:
    - {old: return y * (X @ w + b), new: return np.abs(X @ w + b)}
  alternative:
    - {old: "[y[i] * (dot(X[i], w) + b)", new: "[abs(dot(X[i], w) + b)"}

- name: Divided by the squared length of w
  task: geometric_margins
  hint: Doubling w and b leaves the plane where it is, so it must leave the distances alone too.
  reference:
    - {old: np.linalg.norm(w), new: (w @ w)}
  alternative:
    - {old: math.hypot(*w), new: "dot(w, w)"}

- name: The intercept counts towards the length of w
  task: geometric_margins
  hint: b shifts the plane but does not tilt it. The direction across the plane is w alone.
  reference:
    - {old: np.linalg.norm(w), new: "np.linalg.norm(np.append(w, b))"}
  alternative:
    - {old: math.hypot(*w), new: "math.hypot(*w, b)"}

- name: Only misclassified rows have a loss
  task: hinge_loss
  hint: That is the perceptron's loss. The hinge also charges a correct row whose margin is below 1.
  reference:
    - {old: "maximum(0, 1 - y_true", new: "maximum(0, -y_true"}
  alternative:
    - {old: "max(0, 1 - y_true", new: "max(0, -y_true"}

- name: The losses are summed, not averaged
  task: hinge_loss
  hint: J adds the hinges up, but this metric reports the loss per row.
  reference:
    - {old: pred_decision).mean(), new: pred_decision).sum()}
  alternative:
    - {old: total / len(y_true), new: total}

- name: The penalty's gradient is doubled
  task: svm_subgradient
  hint: The penalty is half the squared length. What does the half do to its derivative?
  reference:
    - {old: return w - pull, new: return 2 * w - pull}
  alternative:
    - {old: "list(w), 0", new: "[2 * v for v in w], 0"}

- name: Only misclassified rows pull on the plane
  task: svm_subgradient
  hint: The hinge still slopes between margins 0 and 1. Find where it turns flat.
  reference:
    - {old: "w, b) < 1)", new: "w, b) < 0)"}
  alternative:
    - {old: "margin <= 1:", new: "margin <= 0:"}

- name: The part for b has the wrong sign
  task: svm_subgradient
  hint: Return the direction in which J rises. Does raising b raise a positive row's loss?
  reference:
    - {old: "-pull.sum()", new: pull.sum()}
  alternative:
    - {old: for_b -= push, new: for_b += push}

- name: The hinges are averaged, not summed
  task: fit
  hint: Many books use the mean hinge. Here C multiplies the sum, so a mean makes it n times too small.
  reference:
    - {old: "w, b, self.C)", new: "w, b, self.C / len(X))"}
  alternative:
    - {old: "w, b, self.C)", new: "w, b, self.C / len(rows))"}

- name: The penalty lacks its half
  task: fit
  hint: Your plane is the best one for half this C. Check the factor in front of the squared length.
  reference:
    - {old: "rate = length", new: "for_w = for_w + w\n            rate = length"}
  alternative:
    - {old: "w[k] - for_w[k] / t", new: "w[k] - (for_w[k] + w[k]) / t"}

- name: The intercept is penalised
  task: fit
  hint: >-
    A column of ones makes b one more weight, and shrinks it with the others. In J, b is free to go
    wherever the hinges want it.
  reference:
    - {old: "rate = length", new: "for_b += b\n            rate = length"}
  alternative:
    - {old: b -= for_b / t, new: b -= (for_b + b) / t}

- name: The intercept still belongs to the centred data
  task: fit
  hint: You solved for rows with the means taken off. Expand that score to see what b must absorb.
  reference:
    - {old: "[b - mean @ w]", new: "[b]"}
  alternative:
    - {old: "[b - dot(w, means)]", new: "[b]"}

- name: The labels become 0 and 1
  task: fit
  hint: A row whose y is 0 has margin 0 whatever the plane, so it never pulls. J needs -1 and +1.
  reference:
    - {old: "[1], 1, -1)", new: "[1], 1, 0)"}
  alternative:
    - {old: "[-1 if label", new: "[0 if label"}

- name: Predicts the sign, not the label
  task: predict
  hint: The values -1 and +1 are for the solver. The caller expects the labels that were in y.
  reference:
    - old: self.classes_[(self.decision_function(X) > 0).astype(int)]
      new: np.sign(self.decision_function(X))
  alternative:
    - {old: "self.classes_[0 if score < 0 else 1]", new: "-1 if score < 0 else 1"}
