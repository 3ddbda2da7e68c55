- name: Every split counts the same, however few rows it has
  task: tree_importances
  hint: >-
    A split of two rows deep in the tree can have a large gain and still matter little. Weight each
    gain by the rows that reach it.
  reference:
    - old: removed @ splits_on
      new: (removed / nodes.weighted_n_node_samples) @ splits_on
  alternative:
    - {old: "gain * size[node] / size[0]", new: gain}

- name: Rows are counted without their weights
  task: tree_importances
  hint: >-
    n_node_samples counts each row once. A forest's trees see some rows several times, and their
    impurities are computed with those weights.
  reference:
    - {old: nodes.weighted_n_node_samples, new: nodes.n_node_samples}
  alternative:
    - {old: nodes.weighted_n_node_samples, new: nodes.n_node_samples}

- name: The importances are not turned into shares
  task: tree_importances
  hint: The amounts are in the units of the impurity. As shares they should add up to 1.
  reference:
    - old: _shares(removed @ splits_on)
      new: removed @ splits_on / nodes.weighted_n_node_samples[0]
  alternative:
    - {old: total / sum(totals) for, new: total for}

- name: Trees that remove nothing dilute the mean
  task: forest_importances
  hint: A tree with no useful split gives zeros. If it is counted, the shares add up to less than 1.
  reference:
    - old: _shares(sum(tree_importances(tree) for tree in forest.estimators_))
      new: np.mean([tree_importances(tree) for tree in forest.estimators_], axis=0)
  alternative:
    - {old: / len(useful), new: / len(rows)}

- name: The drop has the wrong sign
  task: permutation_importance
  hint: A higher score is better. Shuffling a useful column lowers it, and that counts as positive.
  reference:
    - {old: score(X) - scores, new: scores - score(X)}
  alternative:
    - old: before - scoring(estimator, work, y)
      new: scoring(estimator, work, y) - before

- name: A shuffled column is not put back
  task: permutation_importance
  hint: >-
    The first column is right, but later ones are blamed for the damage done to those before them.
    Each score should see just one shuffled column.
  reference:
    - {old: "        shuffled = X.copy()\n", new: ""}
    - {old: "    for column, repeat in", new: "    shuffled = X.copy()\n    for column, repeat in"}
  alternative:
    - {old: "        work[:, j] = X[:, j]\n", new: ""}

- name: The column is resampled, not shuffled
  task: permutation_importance
  hint: Drawing with replacement repeats some values and loses others. A shuffle keeps each once.
  reference:
    - {old: "rng.permutation(X[:, column])", new: "rng.choice(X[:, column], len(X))"}
  alternative:
    - {old: "source.sample(range(len(X)), len(X))", new: "source.choices(range(len(X)), k=len(X))"}

- name: Every repeat uses the same shuffle
  task: permutation_importance
  hint: A generator that is seeded again for each repeat starts from the same place. Seed it once.
  reference:
    - {old: rng.permutation(, new: np.random.default_rng(random_state).permutation(}
  alternative:
    - {old: source.sample(, new: random.Random(random_state).sample(}

- name: The score before shuffling ignores scoring
  task: scoring
  hint: A difference between two kinds of score means nothing. Use one kind for both terms.
  reference:
    - {old: score(X) - scores, new: "estimator.score(X, y) - scores"}
  alternative:
    - {old: "before = scoring(estimator, X, y)", new: "before = estimator.score(X, y)"}

- name: All sets of columns have the same weight
  task: shapley_values
  hint: >-
    It is the orders of the columns that are equally likely. Far more orders put the empty set or
    the full set before a column than any one set of middling size.
  reference:
    - {old: "(p * math.comb(p - 1, sum(S)))", new: "2 ** (p - 1)"}

- name: Absent columns are replaced by their mean
  task: shapley_values
  hint: >-
    The prediction at the mean row is the mean prediction only for a linear model. Predict for every
    background row, and average afterwards.
  reference:
    - old: np.where(S, x, background)
      new: np.where(S, x, background.mean(axis=0, keepdims=True))
  alternative:
    - old: "    values = [0.0] * len(x)\n"
      new: "    values = [0.0] * len(x)\n    background = [background.mean(axis=0)]\n"

- name: x is cut to the background's integer type
  task: shapley_values
  hint: A copy of an integer array drops the fractions of whatever you write into it.
  reference:
    - old: np.where(S, x, background)
      new: np.where(S, x, background).astype(background.dtype)
  alternative:
    - {old: "[start], dtype=float", new: "[start]"}

- name: The weights are squared
  task: local_surrogate
  hint: >-
    Least squares squares each residual. Scaling a row by its weight therefore counts that weight
    twice. Leaving the 1/2 out of the exponent has the same effect.
  reference:
    - {old: np.sqrt(weights), new: weights}
  alternative:
    - {old: math.exp(-0.5 * , new: math.exp(-1 * }

- name: The intercept is the value at the origin
  task: local_surrogate
  hint: Your slopes are right. b is the surrogate's value at x, so measure the samples from there.
  reference:
    - {old: "[offsets, np.ones", new: "[samples, np.ones"}
  alternative:
    - {old: "[1, *(z - x)]", new: "[1, *z]"}
