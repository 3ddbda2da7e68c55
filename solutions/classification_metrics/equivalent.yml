Counts may be floats:
  - "confusion_matrix: np.zeros((len(labels), len(labels)), dtype=int) -> np.zeros((len(labels), len(labels)))"
Dividing every count by the same number changes no ratio:
  - "_counts: np.sum([true & predicted, ~true & predicted, true & ~predicted], axis=1) -> np.mean([true & predicted, ~true & predicted, true & ~predicted], axis=1)"
  - "_counts: counts.sum(axis=1, keepdims=True) -> counts.mean(axis=1, keepdims=True)"
