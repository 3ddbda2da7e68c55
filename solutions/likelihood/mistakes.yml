- name: The variance is taken for a standard deviation
  task: gaussian_log_likelihood
  hint: The argument is already the square of the standard deviation. Do not square it again.
  reference:
    - old: np.log(2 * np.pi * variance) + (x - mean) ** 2 / variance
      new: np.log(2 * np.pi * variance**2) + (x - mean) ** 2 / variance**2
  alternative:
    - {old: math.sqrt(variance), new: variance}

- name: The density is computed first, and its logarithm after
  task: gaussian_log_likelihood
  hint: Far from the mean, exp rounds to 0. Take the logarithm on paper, where it cancels the exp.
  reference:
    - old: -0.5 * (np.log(2 * np.pi * variance) + (x - mean) ** 2 / variance).sum()
      new: np.log(np.exp(-((x - mean) ** 2) / (2 * variance)) / np.sqrt(2 * np.pi * variance)).sum()
  alternative:
    - {old: "+= -z * z / 2", new: "+= np.log(np.exp(-z * z / 2))"}

- name: The variance divides by n - 1
  task: gaussian_mle
  hint: Dividing by n - 1 removes the bias, but it is dividing by n that maximises the likelihood.
  reference:
    - {old: x.var(), new: x.var(ddof=1)}
  alternative:
    - {old: squares / len(x), new: squares / (len(x) - 1)}

- name: 0 times log 0 gives NaN
  task: bernoulli_log_likelihood
  hint: >-
    An outcome that never occurs should add nothing, but in floats 0 times -inf is NaN. Use only
    the probabilities of what did occur.
  reference:
    - old: np.log(np.where(y == 1, q, 1 - q)).sum()
      new: (y * np.log(q) + (1 - y) * np.log(1 - q)).sum()
  alternative:
    - {old: "if count > 0:", new: "if True:"}

- name: The estimate is smoothed
  task: bernoulli_mle
  hint: Adding imaginary tosses is a prior. The likelihood alone may well peak at exactly 0 or 1.
  reference:
    - {old: return y.mean(), new: return (y.sum() + 1) / (len(y) + 2)}
  alternative:
    - {old: list(y).count(1) / len(y), new: (list(y).count(1) + 1) / (len(y) + 2)}

- name: The losses are summed, not averaged
  task: log_loss
  hint: A log-likelihood grows with the number of rows. The log-loss is a cost for each row.
  reference:
    - {old: .eps)).mean(), new: .eps)).sum()}
  alternative:
    - {old: total / len(y_true), new: total}

- name: Probabilities are clipped at 1e-15
  task: log_loss
  hint: The floor decides what a confident miss costs. Use the one that the docstring names.
  reference:
    - {old: "given, np.finfo(float).eps", new: "given, 1e-15"}
  alternative:
    - {old: 2.0**-52, new: "1e-15"}

- name: eps is added to every probability
  task: log_loss
  hint: Adding eps distorts the small probabilities above it too. Raise only those that are below it.
  reference:
    - {old: "np.maximum(given,", new: "np.add(given,"}

- name: Classes are taken in order of appearance
  task: multiclass_log_loss
  hint: The columns follow the sorted labels, whichever label y_true happens to begin with.
  reference:
    - old: np.unique(y_true)
      new: np.array(list(dict.fromkeys(y_true)))
  alternative:
    - {old: sorted(set(y_true)), new: list(dict.fromkeys(y_true))}

- name: All the measurements count as one
  task: normal_posterior
  hint: The mean of n measurements is n times as precise as one of them. Where is n in your code?
  reference:
    - {old: len(x) / noise_variance, new: 1 / noise_variance}
    - {old: x.sum() / noise_variance, new: x.mean() / noise_variance}
  alternative:
    - old: "for value in x:\n        gain"
      new: "for value in [np.mean(x)]:\n        gain"

- name: The correlations are ignored
  task: multivariate_normal_posterior
  hint: >-
    Measuring one coordinate also tells you about those correlated with it. Invert the whole
    matrices, not their diagonals.
  reference:
    - old: np.linalg.inv(prior_cov), np.linalg.inv(noise_cov)
      new: np.diag(1 / prior_cov.diagonal()), np.diag(1 / noise_cov.diagonal())
  alternative:
    - old: mean, cov = prior_mean, prior_cov
      new: mean, cov, noise_cov = prior_mean, np.diag(np.diag(prior_cov)), np.diag(np.diag(noise_cov))

- name: Matrices are multiplied in the wrong order
  task: multivariate_normal_posterior
  hint: >-
    For matrices, A @ B is not B @ A. Weight each vector by its precision first, and apply the
    posterior covariance last.
  reference:
    - old: cov @ (prior_precision @ prior_mean + noise_precision @ X.sum(axis=0))
      new: prior_precision @ cov @ prior_mean + noise_precision @ cov @ X.sum(axis=0)
  alternative:
    - {old: gain @ (row - mean), new: gain.T @ (row - mean)}

- name: The noise variance is left out
  task: gaussian_prior_penalty
  hint: >-
    This is the fall in the log prior alone. The penalty stands beside a plain sum of squares, so
    it takes on the factor by which that sum was divided.
  reference:
    - old: noise_variance / prior_variance * (w**2)
      new: 0.5 / prior_variance * (w**2)
  alternative:
    - {old: 2 * noise_variance * drop, new: drop}

- name: A factor of 2 is lost
  task: laplace_prior_penalty
  hint: The Gaussian's exponent has a half that cancels the 2 in front. The Laplace's has none.
  reference:
    - {old: 2 * noise_variance / prior_scale, new: noise_variance / prior_scale}
  alternative:
    - {old: sum(2 * noise_variance, new: sum(noise_variance}
