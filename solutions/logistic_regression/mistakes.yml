- name: The sigmoid divides infinity by infinity
  task: sigmoid
  hint: >-
    exp(z) / (1 + exp(z)) is safe only for negative z, and 1 / (1 + exp(-z)) only for positive z.
    Let the sign choose the form.
  reference:
    - {old: "np.exp(-np.logaddexp(0, -z))", new: np.exp(z) / (1 + np.exp(z))}
  alternative:
    - {old: "[squash(value) for value in z]", new: "[np.exp(v) / (1 + np.exp(v)) for v in z]"}

- name: Softmax of the raw scores
  task: softmax
  hint: >-
    exp overflows just above 709. Adding one number to a whole row does not change its softmax, so
    choose one that makes every exponent safe.
  reference:
    - {old: "Z - Z.max(axis=1, keepdims=True)", new: Z}
  alternative:
    - {old: math.exp(value - top), new: np.exp(value)}

- name: One shift for all the rows
  task: softmax
  hint: A row far below the largest entry of Z underflows to 0 / 0. Each row needs its own shift.
  reference:
    - {old: "Z.max(axis=1, keepdims=True)", new: Z.max()}
  alternative:
    - {old: "def shares(row):\n    top = max(row)", new: "def shares(row, top):"}
    - {old: math.exp(value - top), new: np.exp(value - top)}
    - {old: "[shares(row) for", new: "[shares(row, np.max(Z)) for"}

- name: The probabilities are clipped
  task: logistic_loss
  hint: >-
    Clipping hides log(0), but caps the loss of a row that is badly wrong. Simplify the log of the
    sigmoid on paper, and compute it from the score.
  reference:
    - {old: "np.logaddexp(0, -margins).sum()", new: "-np.log(sigmoid(margins).clip(1e-15)).sum()"}
  alternative:
    - old: max(z, 0) - label * z + math.log1p(math.exp(-abs(z)))
      new: -math.log(max(squash(z) if label else 1 - squash(z), 1e-15))

- name: The loss is a mean over the rows
  task: logistic_loss
  hint: C multiplies the sum of the rows' losses. Nothing is divided by n.
  reference:
    - {old: "-margins).sum()", new: "-margins).mean()"}
  alternative:
    - {old: C * total, new: C * total / len(y)}

- name: The gradient leaves out the penalty
  task: logistic_gradient
  hint: The objective has two terms, and both depend on w.
  reference:
    - {old: X.T @ errors + w, new: X.T @ errors}
  alternative:
    - {old: "list(w), 0.0", new: "[0.0] * len(w), 0.0"}

- name: The gradient penalises the intercept
  task: logistic_gradient
  hint: The penalty is on w alone, so it adds nothing to the derivative in b.
  reference:
    - {old: errors.sum(), new: errors.sum() + b}
  alternative:
    - {old: "list(w), 0.0", new: "list(w), b"}

- name: The fit penalises the intercept
  task: binary
  hint: If you carry the intercept as the weight of a column of ones, keep it out of the penalty.
  reference:
    - {old: "penalised[:, -1] = 0", new: pass}
  alternative:
    - {old: errors.sum(axis=0), new: errors.sum(axis=0) + b}

- name: The fit uses the mean loss with the same C
  task: binary
  hint: Your penalty is n times too strong. If you divide the loss by n, divide the penalty too.
  reference:
    - {old: gradient = self.C *, new: gradient = self.C / len(X) *}
    - {old: self.C * curvature, new: self.C / len(X) * curvature}
  alternative:
    - {old: "  C = self.C\n", new: "  C = self.C / len(y)\n"}

- name: C multiplies the penalty
  task: binary
  hint: C weighs the data, so a larger C means less regularisation, not more.
  reference:
    - {old: gradient = self.C *, new: gradient = 1 / self.C *}
    - {old: self.C * curvature, new: curvature / self.C}
  alternative:
    - {old: "  C = self.C\n", new: "  C = 1 / self.C\n"}

- name: The penalty is half as strong as it should be
  task: binary
  hint: >-
    A softmax over two classes does this: it splits one weight vector into two opposite halves,
    which cost less. Two classes take a single sigmoid, and the penalty's gradient is w itself.
  reference:
    - {old: gradient = self.C *, new: gradient = 2 * self.C *}
    - {old: self.C * curvature, new: 2 * self.C * curvature}
  alternative:
    - {old: "self.classes_[1:] if len(self.classes_) == 2 else self.classes_", new: self.classes_}
    - old: "self.intercept_ = W, b"
      new: "self.intercept_ = (W[1:] - W[:1], b[1:] - b[:1]) if len(b) == 2 else (W, b)"

- name: Predicts the position of the class, not its label
  task: binary
  hint: The sign of the score picks a place in classes_. Labels can be strings, or have gaps.
  reference:
    - {old: "self.classes_[(scores > 0)", new: "np.arange(len(self.classes_))[(scores > 0)"}
  alternative:
    - {old: "zip(row, self.classes_,", new: "zip(row, range(len(row)),"}

- name: The two probabilities are swapped
  task: binary_proba
  hint: The sigmoid of the score belongs to the second of classes_, so it goes in the second column.
  reference:
    - {old: "[sigmoid(-scores), sigmoid(scores)]", new: "[sigmoid(scores), sigmoid(-scores)]"}
  alternative:
    - {old: "[1 - q, q]", new: "[q, 1 - q]"}

- name: One sigmoid per class in place of a softmax
  task: multinomial
  hint: >-
    Fitting each class against the rest is another model. Here the classes share one loss, in which
    their probabilities compete and add up to 1.
  reference:
    - {old: (sigmoid if binary else softmax), new: sigmoid}
    - {old: "(np.eye(len(W)) - P[:, None])", new: "np.eye(len(W)) * (1 - P[:, None])"}
  alternative:
    - {old: "if len(modelled) == 1 else", new: "if True else"}
