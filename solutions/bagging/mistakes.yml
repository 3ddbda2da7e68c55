- name: The bootstrap sample is drawn without replacement
  task: bootstrap_indices
  hint: n draws from n rows without replacement only shuffle them. A row must be able to come again.
  reference:
    - {old: "rng.integers(n, size=n)", new: rng.permutation(n)}
  alternative:
    - {old: sorted(int(n * rng.random()) for _ in range(n)), new: "rng.choice(n, n, replace=False)"}

- name: The last row is never drawn
  task: bootstrap_indices
  hint: NumPy's upper bounds are already exclusive. Check that n - 1 can come out.
  reference:
    - {old: "rng.integers(n, size=n)", new: "rng.integers(max(n - 1, 1), size=n)"}
  alternative:
    - {old: int(n * rng.random()), new: int((n - 1) * rng.random())}

- name: The out-of-bag rows stop at the sample's length
  task: oob_indices
  hint: A sample need not have as many rows as the data. The candidates are all n rows.
  reference:
    - {old: "np.setdiff1d(np.arange(n), rows)", new: "np.setdiff1d(np.arange(len(rows)), rows)"}
  alternative:
    - {old: for i in range(n) if, new: for i in range(len(rows)) if}

- name: No bootstrap
  task: regressor
  hint: >-
    Every member sees every row exactly once, so averaging them gains little. With bootstrap=True,
    rows are drawn with replacement.
  reference:
    - {old: "model.max_samples, model.bootstrap,", new: "model.max_samples, False,"}
  alternative:
    - {old: "n_rows, self.bootstrap,", new: "n_rows, False,"}

- name: The same sample for every member
  task: regressor
  hint: >-
    A generator that is made again from the same seed repeats its draws. Make it once per fit, and
    let it run on from one member to the next.
  reference:
    - old: model.bootstrap, rng)
      new: model.bootstrap, np.random.default_rng(model.random_state))
  alternative:
    - {old: "self.bootstrap, source)", new: "self.bootstrap, random.Random(self.random_state))"}

- name: The same seed for every member
  task: regressor
  hint: >-
    Members that share a seed make the same random choices. The ensemble's random_state should
    produce a different seed for each.
  reference:
    - {old: rng.integers(1_000_000_000), new: model.random_state}
  alternative:
    - {old: source.randrange(1000), new: self.random_state}

- name: One estimator is fitted again and again
  task: regressor
  hint: >-
    fit changes an object in place, so your list holds one model many times over, fitted on the
    last sample. Each member must be a new object.
  reference:
    - {old: member = clone(, new: member = (}
  alternative:
    - {old: copy.deepcopy(self.estimator), new: self.estimator}

- name: Votes in place of probabilities
  task: classifier
  hint: >-
    A member that is 51% sure should count for less than one that is certain. Count votes only for
    members that have no predict_proba.
  reference:
    - {old: 'if not hasattr(member, "predict_proba"):', new: "if True:"}
  alternative:
    - {old: 'if hasattr(member, "predict_proba"):', new: "if False:"}

- name: Probability columns are misaligned when a sample lacks a class
  task: classifier
  hint: >-
    A member's second column is the second class that it saw, which need not be the ensemble's
    second. Its own classes_ says where each column belongs.
  reference:
    - old: (member.classes_[:, None] == self.classes_)
      new: np.eye(len(member.classes_), len(self.classes_))
  alternative:
    - {old: "shares[member.classes_]", new: "shares[: len(member.classes_)]"}

- name: A share is rounded up, or to the nearest count
  task: max_samples
  hint: A share of 0.375 of ten rows is three rows, not four. Shares round down.
  reference:
    - {old: int(amount * total), new: round(amount * total)}
  alternative:
    - {old: math.floor(, new: round(}

- name: Columns are always drawn with replacement
  task: regressor
  hint: >-
    NumPy's choice replaces unless told not to, so ten draws from ten columns keep six or seven.
    Only bootstrap_features asks for that.
  reference:
    - {old: "model.max_features, model.bootstrap_features,", new: "model.max_features, True,"}
  alternative:
    - {old: "n_columns, self.bootstrap_features,", new: "n_columns, True,"}

- name: A member predicts from the wrong columns
  task: max_features
  hint: A member knows its columns only by position. Give it the very ones that it was fitted on.
  reference:
    - {old: "member, X[:, columns])", new: "member, X[:, : len(columns)])"}
  alternative:
    - old: row[self.estimators_features_[m]]
      new: "row[: len(self.estimators_features_[m])]"

- name: The out-of-bag sum is divided by the number of all members
  task: oob_regressor
  hint: Only about a third of the members leave a row out, and the number differs from row to row.
  reference:
    - {old: totals / unseen.sum(axis=0), new: totals / (len(unseen) * unseen.any(axis=0))}
  alternative:
    - {old: total / len(members), new: total / self.n_estimators}

- name: The out-of-bag score is the mean of the members' scores
  task: oob_classifier
  hint: >-
    That measures a single member, and misses what averaging gains. Combine the members' answers
    for each row first, and score once.
  reference:
    - old: correct[scored].mean()
      new: |-
        np.mean([
                        (output.argmax(axis=1) == np.searchsorted(self.classes_, y))[oob_indices(len(X), rows)].mean()
                        for output, rows in zip(_outputs(self, X), self.estimators_samples_)
                    ])
  alternative:
    - old: "[np.argmax(shares) == codes[i] for i, shares in answers.items()]"
      new: |-
        [
                        np.mean([np.argmax(self.mean_answer(X[i], [m])) == codes[i] for i in oob_indices(len(X), rows)])
                        for m, rows in enumerate(self.estimators_samples_)
                    ]
