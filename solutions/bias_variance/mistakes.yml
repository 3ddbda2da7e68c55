- name: Squared before averaging over the rounds
  task: squared_bias
  hint: That is the whole error. Bias belongs to the average prediction, so misses may cancel first.
  reference:
    - old: (predictions.mean(axis=0) - truth) ** 2
      new: ((predictions - truth) ** 2).mean(axis=0)
  alternative:
    - old: (mean(column) - target) ** 2
      new: mean([(value - target) ** 2 for value in column])

- name: The bias is not squared
  task: squared_bias
  hint: The terms add up only when all are in the same unit, the square of the target's.
  reference:
    - old: (predictions.mean(axis=0) - truth) ** 2
      new: np.abs(predictions.mean(axis=0) - truth)
  alternative:
    - {old: (mean(column) - target) ** 2, new: abs(mean(column) - target)}

- name: The variance divides by R - 1
  task: prediction_variance
  hint: The decomposition is exact only when the variance and the error average in the same way.
  reference:
    - {old: var(axis=0), new: "var(axis=0, ddof=1)"}
  alternative:
    - {old: / len(column), new: / (len(column) - 1)}

- name: Variance across test points, not across rounds
  task: prediction_variance
  hint: Hold one test point still, and ask how its prediction moves from one round to the next.
  reference:
    - {old: var(axis=0), new: var(axis=1)}
  alternative:
    - {old: "for column in columns(predictions):", new: "for column in predictions:"}

- name: Mean of squares minus square of the mean
  task: prediction_variance
  hint: >-
    True on paper, but two huge, nearly equal numbers lose their difference to rounding. Centre
    the predictions before squaring.
  reference:
    - old: predictions.var(axis=0)
      new: (predictions**2).mean(axis=0) - predictions.mean(axis=0) ** 2
  alternative:
    - old: sum((value - centre) ** 2 for value in column) / len(column)
      new: mean([value**2 for value in column]) - centre**2

- name: The standard deviation of the noise is added
  task: expected_error
  hint: Squared errors add variances, and noise_std is not yet a variance.
  reference:
    - {old: noise_std**2, new: noise_std}
  alternative:
    - {old: noise_std * noise_std, new: noise_std}

- name: The error of the mean prediction
  task: expected_error
  hint: Averaging the rounds first scores an ensemble, and hides the variance. Score each round.
  reference:
    - old: ((predictions - truth) ** 2).mean(axis=0)
      new: (predictions.mean(axis=0) - truth) ** 2
  alternative:
    - {old: bias + variance + noise_std, new: bias + noise_std}

- name: The generator is given the variance of the noise
  task: simulated_predictions
  hint: We write N(0, σ²), but generators of normal numbers ask for the standard deviation.
  reference:
    - {old: "normal(truth, noise_std,", new: "normal(truth, noise_std**2,"}
  alternative:
    - {old: "gauss(0, noise_std)", new: "gauss(0, noise_std**2)"}

- name: The noise is uniform
  task: simulated_predictions
  hint: rand, random and uniform spread their draws evenly over an interval. This noise is normal.
  reference:
    - old: rng.normal(truth, noise_std, (n_rounds, len(X)))
      new: truth + noise_std * rng.random((n_rounds, len(X)))
  alternative:
    - {old: "gauss(0, noise_std)", new: "uniform(0, noise_std)"}

- name: One noise value is shared by all rows
  task: simulated_predictions
  hint: That only shifts the whole target up or down. Each row needs a draw of its own.
  reference:
    - old: rng.normal(truth, noise_std, (n_rounds, len(X)))
      new: truth + rng.normal(0, noise_std, (n_rounds, 1))
  alternative:
    - old: "[target + noise.gauss(0, noise_std) for target in truth]"
      new: truth + noise.gauss(0, noise_std)

- name: The estimator passed in is fitted
  task: simulated_predictions
  hint: That object is the caller's, and may remember earlier fits. Give each round its own copy.
  reference:
    - {old: "clone(estimator).fit(X, y)", new: "estimator.fit(X, y)"}
  alternative:
    - {old: copy.deepcopy(estimator), new: estimator}

- name: Rows are drawn without replacement
  task: bootstrap_predictions
  hint: Drawing all n rows without replacement only shuffles them, so every round learns the same.
  reference:
    - old: rng.integers(len(X), size=(n_rounds, len(X)))
      new: "[rng.permutation(len(X)) for _ in range(n_rounds)]"
  alternative:
    - old: sorted(dice.randrange(len(X)) for _ in X)
      new: dice.sample(range(len(X)), len(X))

- name: The generator is seeded again in every round
  task: bootstrap_predictions
  hint: The same seed repeats the same sample, and the variance vanishes. Seed once, before the loop.
  reference:
    - old: rng.integers(len(X), size=(n_rounds, len(X)))
      new: >-
        [np.random.default_rng(random_state).integers(len(X), size=len(X)) for _ in range(n_rounds)]
  alternative:
    - old: rows = sorted(
      new: dice.seed(random_state); rows = sorted(

- name: X is resampled, but y is not
  task: bootstrap_predictions
  hint: A row and its target travel together. Use one set of row numbers for both.
  reference:
    - {old: "y[rows]", new: y}
  alternative:
    - {old: "[y[i] for i in rows]", new: y}

- name: The bias is averaged over the test rows before it is squared
  task: bootstrap_decomposition
  hint: Too high at one point and too low at another is still bias. Square at each point first.
  reference:
    - old: squared_bias(predictions, y_test).mean()
      new: (predictions - y_test).mean() ** 2
  alternative:
    - old: "[bias + variance, bias, variance]"
      new: "[bias + variance, (mean([mean(row) for row in table]) - mean(y_test)) ** 2, variance]"
