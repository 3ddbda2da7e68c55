The solver stops elsewhere, and still within the accuracy asked:
  - "_coordinate_descent: range(10000) -> range(10001)"
  - "_coordinate_descent: if np.abs(w - before).max() < 1e-07: -> pass"
  - "_coordinate_descent: np.abs(w - before).max() < 1e-07 -> np.abs(w - before).max() <= 1e-07"
  - "_coordinate_descent: np.abs(w - before).max() < 1e-07 -> np.abs(w - before).max() < 2e-07"
  - "_coordinate_descent: w - before -> w + before"
  - "_coordinate_descent: break -> pass"
