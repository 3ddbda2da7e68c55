- name: Ridge penalises the intercept
  task: ridge
  hint: Adding 100 to every target should add 100 to the intercept, at no cost. Only w is penalised.
  reference:
    - {old: "centred = X - X.mean(axis=0)\n        gram =", new: "centred = np.c_[X, np.ones(len(X))]\n        gram ="}
    - {old: "np.eye(X.shape[1])", new: "np.eye(X.shape[1] + 1)"}
    - {old: self.coef_ = np.linalg.solve, new: "*self.coef_, self.intercept_ = np.linalg.solve"}
    - {old: self.intercept_ = np.mean(y - X @ self.coef_), new: pass}
  alternative:
    - {old: "+ 1)[1:]", new: + 1)}

- name: Ridge uses the mean of the squares
  task: ridge
  hint: Your penalty is n times too strong. Unlike the lasso, ridge sums the squared residuals.
  reference:
    - {old: self.alpha * np.eye, new: len(X) * self.alpha * np.eye}
  alternative:
    - {old: self.alpha**0.5, new: (len(X) * self.alpha) ** 0.5}

- name: The intercept is the mean target
  task: ridge
  hint: >-
    The plane passes through the point of means. Its height at x = 0 is the mean target only when
    the columns have mean 0.
  reference:
    - {old: np.mean(y - X @ self.coef_), new: np.mean(y)}
  alternative:
    - {old: "len(extra)]\n", new: "len(extra)]\n        self.intercept_ = y.mean()\n"}

- name: Hard thresholding
  task: soft_threshold
  hint: Small entries vanish, as they should. The large ones must move towards 0 as well.
  reference:
    - old: np.sign(z) * np.maximum(np.abs(z) - threshold, 0)
      new: z * (np.abs(z) > threshold)
  alternative:
    - {old: return z - threshold, new: return z}
    - {old: return z + threshold, new: return z}

- name: The sign is lost
  task: soft_threshold
  hint: Shrink the size of an entry, and then give it back its sign.
  reference:
    - {old: np.sign(z) * np.maximum, new: np.maximum}
  alternative:
    - {old: return z + threshold, new: return -z - threshold}

- name: Small entries overshoot 0
  task: soft_threshold
  hint: An entry nearer to 0 than the threshold stops at 0. It does not come out on the other side.
  reference:
    - {old: "np.maximum(np.abs(z) - threshold, 0)", new: (np.abs(z) - threshold)}
  alternative:
    - {old: "z > threshold:", new: "z > 0:"}
    - {old: "z < -threshold:", new: "z < 0:"}

- name: The lasso's penalty is n times too weak
  task: lasso
  hint: Unlike ridge, the lasso divides the squared residuals by 2n. Follow that n into your update.
  reference:
    - {old: "self.alpha, 0)", new: "self.alpha / len(X), 0)"}
  alternative:
    - {old: "self.alpha, 0)", new: "self.alpha / len(y), 0)"}

- name: The lasso's penalty is half as strong as it should be
  task: lasso
  hint: The 2 in 1 / (2n) cancels the 2 that comes from differentiating a square. None is left over.
  reference:
    - {old: "self.alpha, 0)", new: "self.alpha / 2, 0)"}
  alternative:
    - {old: "+= error * row[j] / n", new: "+= 2 * error * row[j] / n"}
    - {old: step = 1 /, new: step = 0.5 /}

- name: The lasso standardises the columns
  task: lasso
  hint: >-
    Rescaling a column changes how hard its weight is penalised, even if you scale the weight back.
    Centre the columns, but leave their scales alone.
  reference:
    - old: "_coordinate_descent(X, y, self.alpha, 0)"
      new: |-
        _coordinate_descent(X / (s := X.std(axis=0) + (X.std(axis=0) < 1e-9)), y, self.alpha, 0)
                self.coef_ = self.coef_ / s
  alternative:
    - old: "return self.descend(X, y, self.alpha, 0)"
      new: |-
        spread = np.array([s if s > 1e-9 else 1 for s in X.std(axis=0)])
                self.coef_ = self.descend(X / spread, y, self.alpha, 0).coef_ / spread
                return self

- name: A constant column divides by zero
  task: lasso
  hint: A constant column is all zeros once centred. It explains nothing, so leave its weight at 0.
  reference:
    - {old: np.flatnonzero(gram.diagonal()), new: range(len(w))}

- name: One pass over the weights
  task: lasso
  hint: Moving one weight changes the best value of the others. Repeat the passes until they settle.
  reference:
    - {old: range(10_000), new: range(1)}

- name: Weights hover near 0 without reaching it
  task: exact_zeros
  hint: >-
    Following the slope of |w|, or of a smoothed copy, leaves weights small but not 0. End each
    update with soft thresholding.
  reference:
    - old: "soft_threshold(pull, l1) / (gram[j, j] + l2)"
      new: "pull / (gram[j, j] + l2 + l1 / (abs(w[j]) + 1e-12 if _ else 1))"

- name: The elastic net's squared penalty is twice too strong
  task: elastic_net
  hint: The squared penalty is halved in the objective, so its derivative has no factor 2.
  reference:
    - {old: "self.alpha * (1 - self.l1_ratio)", new: "2 * self.alpha * (1 - self.l1_ratio)"}
  alternative:
    - {old: "self.alpha * (1 - share)", new: "2 * self.alpha * (1 - share)"}

- name: l1_ratio weighs the wrong penalty
  task: elastic_net
  hint: With l1_ratio = 1 the elastic net must be the lasso.
  reference:
    - {old: "l1, l2 = self.alpha", new: "l2, l1 = self.alpha"}
  alternative:
    - {old: share = self.l1_ratio, new: share = 1 - self.l1_ratio}
