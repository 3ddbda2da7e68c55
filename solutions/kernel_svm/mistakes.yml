- name: Y is ignored
  task: linear_kernel
  hint: To predict, you will compare new rows with training rows. X stands in only when Y is None.
  reference:
    - {old: return X @ (X if Y is None else Y).T, new: return X @ X.T}
  alternative:
    - {old: "table(dot, X, Y)", new: "table(dot, X, X)"}

- name: gamma multiplies coef0 too
  task: polynomial_kernel
  hint: gamma scales the inner product alone. The offset is added afterwards.
  reference:
    - {old: "(gamma * linear_kernel(X, Y) + coef0)", new: "(gamma * (linear_kernel(X, Y) + coef0))"}
  alternative:
    - {old: "(gamma * dot(x, z) + coef0)", new: "(gamma * (dot(x, z) + coef0))"}

- name: The distance is not squared
  task: rbf_kernel
  hint: A norm has already taken the root. The exponent needs the squared length.
  reference:
    - {old: (differences**2).sum(axis=2), new: "np.linalg.norm(differences, axis=2)"}
  alternative:
    - {old: "math.dist(x, z) ** 2", new: "math.dist(x, z)"}

- name: gamma is taken for a width
  task: rbf_kernel
  hint: Many books divide by 2 sigma^2. gamma is the inverse of that, so a larger one narrows the bump.
  reference:
    - {old: np.exp(-gamma *, new: np.exp(-0.5 / gamma**2 *}
  alternative:
    - {old: "-gamma * math.dist(x, z) ** 2", new: "-math.dist(x, z) ** 2 / (2 * gamma**2)"}

- name: Eigenvalues are compared with exactly 0
  task: is_valid_gram
  hint: Gram matrices often have eigenvalues of 0, and rounding leaves some of those just below it.
  reference:
    - {old: ">= -slack", new: ">= 0"}
  alternative:
    - {old: ">= -slack", new: ">= 0"}

- name: Symmetry is not tested
  task: is_valid_gram
  hint: k(x, z) must equal k(z, x). Eigenvalues cannot show that, and eigvalsh reads just one triangle.
  reference:
    - {old: "np.abs(K - K.T).max() <= slack and ", new: ""}
  alternative:
    - {old: "abs(K[i, j] - K[j, i]) > slack", new: "False"}

- name: alpha has no upper bound
  task: dual
  hint: Without the cap at C this is the hard-margin problem, which gives one bad row unlimited pull.
  reference:
    - {old: "signs, self.C)", new: "signs, 1e6)"}
  alternative:
    - {old: "signs, self.C)", new: "signs, 1e6)"}

- name: dual_coef_ holds alpha without the signs
  task: dual
  hint: Each entry of dual_coef_ also says for which class its row pulls.
  reference:
    - {old: "[v[self.support_]]", new: "[np.abs(v[self.support_])]"}
  alternative:
    - {old: "[[self.products_[i] for", new: "[[alpha[i] for"}

- name: Each alpha is clipped on its own
  task: dual
  hint: >-
    Staying between 0 and C is not enough. A step must also keep the two classes' alphas in
    balance, so when one of a pair hits a bound, the other has to stop too.
  reference:
    - {old: "min((slope[i] - slope[j]) / curvature, high[i] - v[i], v[j] - low[j])", new: "(slope[i] - slope[j]) / curvature"}
    - {old: "v[j] -= step", new: "v[j] -= step\n        v = np.clip(v, low, high)"}
  alternative:
    - {old: "min(high, max(low, alpha[j]", new: "min(C, max(0, alpha[j]"}
    - {old: "alpha[i] -= y[i] * y[j] * change", new: "alpha[i] = min(C, max(0, alpha[i] - y[i] * y[j] * change))"}

- name: b is averaged over all the support vectors
  task: intercept
  hint: >-
    Only a row with alpha strictly between 0 and C is sure to lie on the margin. A row at C may be
    anywhere inside it, and gives only a bound on b.
  reference:
    - {old: "(slope[i] + slope[j]) / 2", new: "slope[v != 0].mean()"}
  alternative:
    - {old: "[best_intercept(K, signs, alpha)]", new: "[np.array(residuals(K, signs, alpha))[self.support_].mean()]"}

- name: No b when every alpha is 0 or C
  task: intercept
  hint: >-
    There may be no row on the margin to average over. Each row then gives a lower or an upper
    bound on b, and any value between the tightest two will do.
  reference:
    - {old: "(slope[i] + slope[j]) / 2", new: "slope[(low < v) & (v < high)].mean()"}
  alternative:
    - old: "[best_intercept(K, signs, alpha)]"
      new: "[np.mean([r for r, a in zip(residuals(K, signs, alpha), alpha) if 1e-6 < a < self.C - 1e-6])]"

- name: The score leaves out b
  task: predict
  hint: The sum over the support vectors is only part of f. Without the rest, the boundary is shifted.
  reference:
    - {old: "[0] + self.intercept_", new: "[0]"}
  alternative:
    - {old: " + self.intercept_[0] for", new: " for"}

- name: degree and coef0 do not reach the kernel
  task: kernels
  hint: Your polynomial kernel runs with the function's defaults. Pass on the estimator's parameters.
  reference:
    - {old: "model.degree, model.gamma_, model.coef0", new: gamma=model.gamma_}
  alternative:
    - {old: "self.degree, gamma, self.coef0", new: gamma=gamma}

- name: '"scale" uses the standard deviation'
  task: gamma
  hint: gamma multiplies a squared distance, so it has to cancel the square of the data's unit.
  reference:
    - {old: "(X.shape[1] * X.var())", new: "(X.shape[1] * X.std())"}
  alternative:
    - {old: np.var(self.X_), new: np.std(self.X_)}
