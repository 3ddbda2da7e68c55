- name: X is not centred
  task: components
  hint: >-
    Without centring, the first direction points from the origin towards the cloud of rows, and not
    along it.
  reference:
    - {old: svd(X - self.mean_, new: svd(X}
  alternative:
    - {old: offset = row - self.mean_, new: offset = row}

- name: The columns are standardised
  task: components
  hint: PCA only centres. Whether to rescale the columns first is the caller's choice.
  reference:
    - old: svd(X - self.mean_
      new: svd((X - self.mean_) / (X.std(axis=0) + 1e-12)
  alternative:
    - old: offset = row - self.mean_
      new: offset = (row - self.mean_) / (X.std(axis=0) + 1e-12)

- name: The directions of least variance come first
  task: components
  hint: Check the order of your values. np.linalg.svd puts the largest first, and eigh the smallest.
  reference:
    - {old: "Vt[:k]", new: "Vt[::-1][:k]"}
  alternative:
    - {old: "-values[j]", new: "values[j]"}

- name: Rows and columns of V are confused
  task: components
  hint: np.linalg.svd returns the directions as rows, and eigh returns them as columns.
  reference:
    - {old: "Vt[:k]", new: "Vt.T[:k]"}

- name: fit overwrites n_components
  task: components
  hint: >-
    The next fit may get other data, and must work out k again. What fit learns belongs in
    attributes that end in an underscore.
  reference:
    - {old: self.n_components_ = k, new: self.n_components = self.n_components_ = k}
  alternative:
    - {old: k = self.n_components_ =, new: k = self.n_components = self.n_components_ =}

- name: The variance divides by n
  task: explained_variance
  hint: The mean was estimated from the same rows, which leaves one degree of freedom fewer.
  reference:
    - {old: (len(X) - 1), new: len(X)}
  alternative:
    - {old: square / (n - 1), new: square / n}

- name: Shares of the kept variance only
  task: explained_variance
  hint: Your ratios always add up to 1. They should show how much the dropped components take away.
  reference:
    - {old: "ratios[:k]", new: "ratios[:k] / ratios[:k].sum()"}
  alternative:
    - {old: square / sum(squares), new: "square / sum(squares[:k])"}

- name: Shares of the singular values, not of the variances
  task: explained_variance
  hint: A singular value is a length. Variances add up across directions, and lengths do not.
  reference:
    - {old: variances / variances.sum(), new: s / s.sum()}
  alternative:
    - {old: square / sum(squares), new: "math.sqrt(square) / sum(map(math.sqrt, squares))"}

- name: transform does not centre
  task: transform
  hint: Scores are measured from the training mean, so that mean itself should score 0.
  reference:
    - {old: Z = (X - self.mean_), new: Z = X}
  alternative:
    - {old: centred = row - self.mean_, new: centred = row}

- name: New rows are centred on their own mean
  task: transform
  hint: A row's scores must not depend on the rows that come with it. Use what fit learnt.
  reference:
    - {old: Z = (X - self.mean_), new: Z = (X - X.mean(axis=0))}
  alternative:
    - {old: centred = row - self.mean_, new: centred = row - X.mean(axis=0)}

- name: The mean is not added back
  task: inverse_transform
  hint: Scores of 0 stand for the average row, not for the origin.
  reference:
    - {old: self.components_ + self.mean_, new: self.components_}
  alternative:
    - {old: np.array(self.mean_), new: np.zeros(len(self.mean_))}

- name: One component too few for the share
  task: variance_share
  hint: Keep the component that carries the running total past the share, too.
  reference:
    - {old: <= k)) + 1, new: <= k))}
  alternative:
    - {old: return count, new: return count - 1}

- name: Whitening divides by the variance
  task: whiten
  hint: Dividing a column by c divides its variance by c squared.
  reference:
    - {old: Z / np.sqrt(self.explained_variance_), new: Z / self.explained_variance_}
    - {old: Z * np.sqrt(self.explained_variance_), new: Z * self.explained_variance_}
  alternative:
    - {old: "math.sqrt(self.explained_variance_[j])", new: "self.explained_variance_[j]"}

- name: inverse_transform does not undo the whitening
  task: whiten
  hint: Whitened scores have lost their units. Restore those before you combine the components.
  reference:
    - {old: "if self.whiten:", new: "if False:"}
  alternative:
    - {old: score * self.unit(j), new: score}
