- name: The standard deviation stands in for the variance
  task: gaussian_log_density
  hint: The formula is written with the variance, which is the square of the standard deviation.
  reference:
    - {old: sample.var(), new: sample.std()}
  alternative:
    - {old: math.sqrt(spread(sample)), new: spread(sample) ** 0.25}

- name: The Laplace density is centred on the mean
  task: laplace_log_density
  hint: The mean minimises squared distances. This density has absolute ones, and another centre.
  reference:
    - {old: np.median(sample), new: np.mean(sample)}
  alternative:
    - old: (ordered[(n - 1) // 2] + ordered[n // 2]) / 2
      new: sum(ordered) / n

- name: Negative points get a positive density
  task: exponential_log_density
  hint: The formula holds from 0 upwards. Below 0 the density is 0; what is its logarithm?
  reference:
    - old: np.where(x >= 0, -x / scale - np.log(scale), -np.inf)
      new: -x / scale - np.log(scale)
  alternative:
    - {old: "-math.inf if point < 0 else ", new: ""}

- name: The bumps are summed, not averaged
  task: kde_log_density
  hint: Each bump has area 1, and the whole density must have area 1 too.
  reference:
    - {old: " - np.log(len(sample))", new: ""}
  alternative:
    - {old: " + math.log(1 / len(sample))", new: ""}

- name: The bandwidth is taken for a variance
  task: kde_log_density
  hint: The bandwidth is a width, in the same unit as x. It is each bump's standard deviation.
  reference:
    - {old: bandwidth**2, new: bandwidth}
  alternative:
    - {old: "value, bandwidth)", new: "value, bandwidth**0.5)"}

- name: The bumps underflow before they are added
  task: kde_log_density
  hint: >-
    Far from the sample every exponential rounds to 0. Take the largest term out of the sum as a
    factor, and keep that factor as a logarithm.
  reference:
    - old: np.logaddexp.reduce(bumps, axis=1)
      new: np.log(np.exp(bumps).sum(axis=1))
  alternative:
    - {old: top = max(logs), new: top = 0}

- name: Predicts the position of the class, not its label
  task: predict
  hint: argmax gives a column number. Labels can be strings, or integers with gaps.
  reference:
    - old: self.classes_[self.predict_joint_log_proba(X).argmax(axis=1)]
      new: self.predict_joint_log_proba(X).argmax(axis=1)
  alternative:
    - old: self.classes_[row.index(max(row))]
      new: row.index(max(row))

- name: The joint probabilities underflow before they are rescaled
  task: predict_proba
  hint: >-
    exp(-5000) is 0 in floats. Adding one number to a whole row of logs leaves its shares as they
    are, so move each row to where exp is safe.
  reference:
    - old: np.logaddexp.reduce(joint, axis=1, keepdims=True)
      new: np.log(np.exp(joint).sum(axis=1, keepdims=True))
  alternative:
    - old: row -= log_of_sum(row)
      new: row -= np.log(sum(np.exp(row)))

- name: The variances divide by one row fewer
  task: gaussian_nb_fit
  hint: These are maximum likelihood estimates. Divide by the number of rows in the class.
  reference:
    - {old: rows.var(axis=0), new: "rows.var(axis=0, ddof=1)"}
  alternative:
    - {old: spread(column) + extra, new: "np.var(column, ddof=1) + extra"}

- name: var_smoothing itself is added to the variances
  task: gaussian_nb_fit
  hint: >-
    A fixed amount is too much in one unit and too little in another. var_smoothing is a fraction;
    the docstring says of what.
  reference:
    - {old: " * X.var(axis=0).max()", new: ""}
  alternative:
    - {old: " * max(spread(column) for column in X.T)", new: ""}

- name: Each feature is smoothed by its own variance
  task: gaussian_nb_fit
  hint: A constant feature would then keep variance 0. All features share one epsilon.
  reference:
    - {old: X.var(axis=0).max(), new: X.var(axis=0)}
  alternative:
    - old: spread(column) + extra for column in columns
      new: spread(a) + self.var_smoothing * spread(b) for a, b in zip(columns, X.T)

- name: The prior is left out
  task: gaussian_nb_joint
  hint: The densities say how well a class explains the row. How common the class is counts too.
  reference:
    - {old: np.log(self.class_prior_) + terms.sum, new: terms.sum}
  alternative:
    - {old: "math.log(self.class_prior_[c])", new: "0"}

- name: The prior is added without its logarithm
  task: naive_bayes
  hint: A product becomes a sum only when every factor is replaced by its logarithm.
  reference:
    - {old: np.log(self.class_prior_) + np.sum, new: self.class_prior_ + np.sum}
  alternative:
    - {old: math.log(share), new: share}

- name: Every feature gets the first density
  task: naive_bayes
  hint: densities has one function for each feature. Pick it by the feature's number.
  reference:
    - old: "[density(rows"
      new: "[self.densities[0](rows"
  alternative:
    - {old: "self.densities[j]", new: "self.densities[0]"}
