Dividing by -1 or +1 is the same as multiplying:
  - "svm_subgradient: C * y -> C / y"
A row on the corner may count as inside the margin:
  - "svm_subgradient: functional_margins(X, y, w, b) < 1 -> functional_margins(X, y, w, b) <= 1"
The start and the steps are free, and these still reach the minimum:
  - "LinearSVM.fit: np.zeros(X.shape[1]) -> np.ones(X.shape[1])"
  - "LinearSVM.fit: w, b = (np.zeros(X.shape[1]), 0.0) -> w, b = (np.zeros(X.shape[1]), 1.0)"
  - "LinearSVM.fit: np.geomspace(1, 0.0001, 600) -> np.geomspace(1, 0.0002, 600)"
  - "LinearSVM.fit: np.geomspace(1, 0.0001, 600) -> np.geomspace(1, 0.0001, 601)"
A score of exactly 0 may go either way:
  - "LinearSVM.predict: self.decision_function(X) > 0 -> self.decision_function(X) >= 0"
