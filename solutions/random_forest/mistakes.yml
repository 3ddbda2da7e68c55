- name: No bootstrap
  task: regressor
  hint: >-
    Every tree sees every row exactly once. The score hardly shows it, but the trees are more alike
    and no row is out of bag. With bootstrap=True, draw the rows with replacement.
  reference:
    - {old: "rng.integers(n, size=n) if", new: rng.permutation(n) if}
  alternative:
    - {old: "if self.bootstrap:", new: "if False:"}

- name: The same sample for every tree
  task: regressor
  hint: >-
    A generator that is made again from the forest's random_state repeats its draws. Each tree's
    sample must come from a different point of the stream, or from a different seed.
  reference:
    - old: "rng.integers(n, size=n) if"
      new: "np.random.default_rng(forest.random_state).integers(n, size=n) if"
  alternative:
    - {old: random.Random(seed), new: random.Random(self.random_state)}

- name: The same seed for every tree
  task: classifier
  hint: >-
    Trees that share a seed draw the same candidate features, whatever their rows. The forest's
    random_state should produce a different seed for each.
  reference:
    - {old: random_state=seed, new: random_state=forest.random_state}
  alternative:
    - {old: random_state=seed, new: random_state=self.random_state}

- name: Votes in place of probabilities
  task: classifier
  hint: >-
    Counting the trees' labels gives the same answer only while every leaf is pure. A mixed leaf
    should pass on its class shares.
  reference:
    - old: tree.predict_proba(X) @ (tree.classes_[:, None] == self.classes_)
      new: tree.predict(X)[:, None] == self.classes_
  alternative:
    - {old: return tree.predict_proba(X), new: "return np.eye(len(self.classes_))[tree.predict(X)]"}

- name: Probability columns are misaligned when a sample lacks a class
  task: classifier
  hint: >-
    A tree's second column is the second class that it saw, which need not be the forest's second.
    Its own classes_ says where each column belongs.
  reference:
    - old: (tree.classes_[:, None] == self.classes_)
      new: np.eye(len(tree.classes_), len(self.classes_))
  alternative:
    - {old: "X, y, sample_weight=np.bincount(rows, minlength=len(X))", new: "X[rows], y[rows]"}
    - old: return tree.predict_proba(X)
      new: "return np.pad(tree.predict_proba(X), [(0, 0), (0, len(self.classes_) - tree.n_classes_)])"

- name: Features are drawn once per tree
  task: classifier
  hint: >-
    A tree that is confined to a few columns belongs to random patches. In a forest every tree has
    all the columns, and draws new candidates at each split.
  reference:
    - old: "def _grow(forest,"
      new: |-
        def _confined(tree, X, y):
            count = tree.fit(X, y).max_features_
            rng = np.random.default_rng(tree.random_state)
            tree.columns = np.sort(rng.choice(X.shape[1], count, replace=False))
            return tree.set_params(max_features=None).fit(X[:, tree.columns], y)


        def _grow(forest,
    - old: delayed(tree_class(random_state=seed, **settings).fit)(
      new: "delayed(_confined)(tree_class(random_state=seed, **settings), "
    - {old: tree.predict(X), new: "tree.predict(X[:, tree.columns])"}
    - {old: tree.predict_proba(X), new: "tree.predict_proba(X[:, tree.columns])"}
  alternative:
    - old: "        tree.fit(X, y, sample"
      new: |2-
                count = tree.fit(X, y).max_features_
                tree.columns = random.Random(seed).sample(range(X.shape[1]), count)
                tree.max_features = None
                tree.fit(X[:, tree.columns], y, sample
    - {old: tree.predict(X), new: "tree.predict(X[:, tree.columns])"}
    - {old: tree.predict_proba(X), new: "tree.predict_proba(X[:, tree.columns])"}

- name: max_features is not passed on to the trees
  task: max_features
  hint: >-
    Your trees weigh every feature at every split, which is plain bagging. A tree knows only the
    parameters that it is given.
  reference:
    - {old: "forest.max_features,", new: "None,"}
  alternative:
    - {old: ", max_features=self.max_features", new: ""}

- name: max_depth is not passed on to the trees
  task: tree_size
  hint: Storing max_depth on the forest limits nothing. It is the trees that must stop growing.
  reference:
    - {old: '"max_depth": forest.max_depth,', new: ""}
  alternative:
    - {old: tree.max_depth = self.max_depth, new: pass}

- name: ccp_alpha is not passed on to the trees
  task: tree_size
  hint: The forest prunes nothing itself. Each tree prunes, if it is told how much.
  reference:
    - {old: '"ccp_alpha": forest.ccp_alpha,', new: ""}
  alternative:
    - {old: tree.ccp_alpha = self.ccp_alpha, new: pass}

- name: The out-of-bag score is the mean of the trees' scores
  task: oob_regressor
  hint: >-
    That measures a single tree, and misses what averaging gains. Combine the trees' predictions
    for each row first, and score once.
  reference:
    - old: 1 - np.mean(errors**2) / y[scored].var()
      new: |-
        np.mean([
                        tree.score(np.delete(X, rows, axis=0), np.delete(y, rows))
                        for tree, rows in zip(self.estimators_, self.estimators_samples_)
                    ])
  alternative:
    - old: 1 - residual / sum((y[i] - mean) ** 2 for i in answers)
      new: |-
        0
                    for tree, rows in zip(self.estimators_, self.estimators_samples_):
                        rest = [i for i in range(len(X)) if i not in rows]
                        self.oob_score_ += tree.score(X[rest], y[rest]) / self.n_estimators

- name: The out-of-bag sum is divided by the number of all trees
  task: oob_classifier
  hint: Only about a third of the trees leave a row out, and the number differs from row to row.
  reference:
    - {old: totals / unseen.sum(axis=0), new: totals / (len(unseen) * unseen.any(axis=0))}
  alternative:
    - {old: "sum(answers) / len(answers) for", new: "sum(answers) / self.n_estimators for"}

- name: The jobs draw from one shared generator
  task: n_jobs
  hint: >-
    Threads reach a shared generator in any order, and processes each get a copy that repeats the
    same draws. Settle each tree's randomness before the jobs start.
  reference:
    - old: "def _grow(forest,"
      new: |-
        def _job(tree, X, y, bootstrap, rng):
            rows = rng.integers(len(X), size=len(X)) if bootstrap else np.arange(len(X))
            return tree.fit(X[rows], y[rows]), rows


        def _grow(forest,
    - {old: forest.estimators_ = Parallel, new: results = Parallel}
    - old: delayed(tree_class(random_state=seed, **settings).fit)(X[rows], y[rows])
      new: delayed(_job)(tree_class(random_state=seed, **settings), X, y, forest.bootstrap, rng)
    - old: "strict=True)\n    )"
      new: "strict=True)\n    )\n    forest.estimators_, forest.estimators_samples_ = zip(*results)"
  alternative:
    - {old: random.Random(seed), new: self.source}
    - {old: source = random.Random, new: source = self.source = random.Random}

- name: n_jobs is not passed on to joblib
  task: n_jobs
  hint: Parallel runs one job at a time unless it is told how many workers it may use.
  reference:
    - {old: Parallel(n_jobs=forest.n_jobs), new: Parallel()}
  alternative:
    - {old: "Parallel(self.n_jobs, ", new: Parallel(}

- name: Extra-trees search for the best threshold
  task: extra_trees
  hint: >-
    This is a random forest without bootstrap. Extra-trees leave each candidate's threshold to
    chance, and compare only those random splits.
  reference:
    - {old: '"splitter": splitter,', new: ""}
  alternative:
    - {old: trees.ExtraTreeRegressor, new: trees.DecisionTreeRegressor}
    - {old: trees.ExtraTreeClassifier, new: trees.DecisionTreeClassifier}
