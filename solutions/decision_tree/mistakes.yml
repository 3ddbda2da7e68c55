- name: Entropy in nats
  task: entropy
  hint: Two equally common classes should come to exactly one bit. Check the base of the logarithm.
  reference:
    - {old: np.log2(shares), new: np.log(shares)}
  alternative:
    - {old: "math.log(len(y) / count, 2)", new: math.log(len(y) / count)}

- name: The two sides count equally, whatever their size
  task: best_split
  hint: >-
    A side with one row is always pure, so a plain average rewards cutting off single rows. Each
    side should count by its share of the rows.
  reference:
    - old: (len(left) * impurity(left) + len(right) * impurity(right)) / len(y)
      new: (impurity(left) + impurity(right)) / 2
  alternative:
    - {old: len(side) / len(y) * impurity, new: 0.5 * impurity}

- name: The threshold is a value of the column
  task: best_split
  hint: >-
    That parts the training rows in the same way, but gives the whole gap between two values to
    one side. New rows fall in that gap.
  reference:
    - {old: "(values[:-1] + values[1:]) / 2", new: "values[:-1]"}
  alternative:
    - {old: "values[i - 1] + (values[i] - values[i - 1]) / 2", new: "values[i - 1]"}

- name: Splits of gain 0 are refused
  task: best_split
  hint: >-
    On XOR no first split gains anything, yet the second ones are perfect. Check what your best
    gain so far starts from.
  reference:
    - {old: "max(scored, key", new: "max([s for s in scored if s[2] > 0], key"}
  alternative:
    - {old: "if best is None or gain >= best[2] - 1e-12:", new: "if gain > (best[2] if best else 0):"}

- name: The threshold is drawn from the column's values
  task: random_split
  hint: >-
    Picking a row makes thresholds crowd where the rows do. Every point between the smallest and
    the largest value should be equally likely.
  reference:
    - old: rng.uniform(X.min(axis=0), X.max(axis=0))
      new: "[rng.choice(c[c < c.max()]) if np.ptp(c) else c[0] for c in X.T]"
  alternative:
    - {old: high - rng.random() * (high - low), new: "rng.choice([v for v in X[:, j] if v < high])"}

- name: Class shares shift when a node lacks a class
  task: classifier
  hint: >-
    A node that counts only the classes among its own rows puts their shares in the wrong columns.
    Column k belongs to classes_[k] in every node, even where its share is 0.
  reference:
    - old: np.bincount(codes, minlength=len(self.classes_)) / len(codes)
      new: np.pad(_shares(codes), (0, len(self.classes_) - len(set(codes))))
  alternative:
    - old: for label in self.classes_]
      new: for label in sorted(self.classes_, key=lambda label:label not in y)]

- name: Probabilities are the leaf's vote
  task: classifier
  hint: >-
    A leaf with mixed labels is not certain. predict_proba should give each class its share of the
    leaf's rows, not everything to the winner.
  reference:
    - old: "return np.array([_leaf(self.root_, x).value for x in X])\n        ### END SOLUTION\n\n    def predict("
      new: "return np.eye(len(self.classes_))[[_leaf(self.root_, x).value.argmax() for x in X]]\n\n    def predict("
  alternative:
    - old: "def predict_proba(self, X):\n        return self.values(X)"
      new: "def predict_proba(self, X):\n        return [[c == label for c in self.classes_] for label in self.predict(X)]"

- name: A query on the threshold goes right
  task: regressor
  hint: Prediction must use the same comparison as the split does. Look at the case of equality.
  reference:
    - {old: "x[node.feature] <= node.threshold", new: "x[node.feature] < node.threshold"}
  alternative:
    - {old: "query[node.feature] > node.threshold", new: "query[node.feature] >= node.threshold"}

- name: The tree grows one level too deep
  task: stopping
  hint: The root has depth 0, so max_depth=1 allows one split. A node at that depth is a leaf.
  reference:
    - {old: "grow(X, y, 0)", new: "grow(X, y, -1)"}
  alternative:
    - {old: depth >= self.max_depth, new: depth > self.max_depth}

- name: min_samples_leaf is not passed on to the search
  task: stopping
  hint: >-
    The estimator stores the parameter, but the search for a split runs with its default. Follow
    the value from the constructor to the place where sides are counted.
  reference:
    - {old: "y, impurity, model.min_samples_leaf)", new: "y, impurity)"}
  alternative:
    - {old: smallest = self.min_samples_leaf, new: smallest = 1}

- name: Candidate features are drawn with replacement
  task: max_features
  hint: >-
    A column drawn twice leaves the node with fewer real candidates. NumPy's choice and integers
    both repeat values unless told otherwise.
  reference:
    - old: order = rng.permutation(p)
      new: order = np.append(rng.choice(p, m), rng.permutation(p))
  alternative:
    - {old: "source.sample(range(p), count)", new: "source.choices(range(p), k=count)"}

- name: Candidate features are drawn once per tree
  task: max_features
  hint: >-
    Every node gets the same columns, so the tree never sees the others. Each node needs its own
    draw, from one generator that is not seeded again on the way.
  reference:
    - old: _candidates(X, model.max_features, rng)
      new: _candidates(X, model.max_features, np.random.default_rng(model.random_state))
  alternative:
    - old: self.draw_columns(rows, source)
      new: self.draw_columns(rows, random.Random(self.random_state))

- name: Every tree uses the same seed
  task: max_features
  hint: >-
    Different values of random_state give the same draws, so a forest of these trees would repeat
    one tree. Make the generator from the parameter, not from a fixed number.
  reference:
    - {old: default_rng(model.random_state), new: default_rng(42)}
  alternative:
    - {old: random.Random(self.random_state), new: random.Random(42)}

- name: The random splitter searches for the best threshold
  task: splitter
  hint: >-
    With splitter="random" a threshold is drawn, not searched for. Only the choice between the
    columns goes by gain.
  reference:
    - {old: 'if model.splitter == "best":', new: "if True:"}
  alternative:
    - {old: 'if self.splitter == "random":', new: "if False:"}

- name: Pruning ignores the size of a node
  task: pruning
  hint: >-
    An impure leaf of two rows matters less than one of two hundred. Weight each impurity by the
    node's share of all the training rows.
  reference:
    - {old: node.n_samples / n * node.impurity, new: node.impurity}
  alternative:
    - {old: node.impurity * node.n_samples / self.root_.n_samples, new: node.impurity}

- name: Growth stops early in place of pruning
  task: pruning
  hint: >-
    A weak split can open the way to strong ones. Grow the whole tree, and judge each node together
    with all that is left below it.
  reference:
    - old: "if split is not None:"
      new: "if split is not None and (not model.ccp_alpha or split[2] * len(y) / n > model.ccp_alpha):"
    - {old: "    def grow(", new: "    n = len(y)\n\n    def grow("}
  alternative:
    - old: "if found is None:"
      new: "if found is None or 0 < self.ccp_alpha >= found[2] * len(rows) / len(X):"
