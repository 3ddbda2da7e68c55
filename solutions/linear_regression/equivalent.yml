Centred columns are orthogonal to a constant, so shifting y leaves the weights as they are:
  - "LinearRegression.fit: y - y.mean() -> y + y.mean()"
  - "LinearRegression.fit: y.mean() -> y.sum()"

The floor matters only for an exact fit, which the docstring rules out:
  - "HuberRegressor.fit: scale = max(scale, 1e-12) -> pass"
  - "HuberRegressor.fit: max(scale, 1e-12) -> max(scale, 2e-12)"

The solver stops elsewhere, and still within the accuracy asked:
  - "HuberRegressor.fit: range(1000) -> range(1001)"
  - "HuberRegressor.fit: if np.abs(weights / before - 1).max() < 1e-06: -> pass"
  - "HuberRegressor.fit: np.abs(weights / before - 1).max() < 1e-06 -> np.abs(weights / before - 1).max() <= 1e-06"
  - "HuberRegressor.fit: np.abs(weights / before - 1).max() < 1e-06 -> np.abs(weights / before - 1).max() < 2e-06"
  - "HuberRegressor.fit: weights / before - 1 -> weights / before + 1"
  - "HuberRegressor.fit: weights / before - 1 -> weights / before - 0"
  - "HuberRegressor.fit: weights / before -> weights * before"
  - "HuberRegressor.fit: break -> pass"
