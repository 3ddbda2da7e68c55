This only silences a warning about log(0):
  - "bernoulli_log_likelihood: np.errstate(divide='ignore') -> np.errstate()"
