Dividing by -1 or +1 is the same as multiplying:
  - "_smo: C * y -> C / y"
  - "_smo: C * y -> C / y (#2)"
The solver's limits are free, and these still reach the maximum:
  - "_smo: 1000 * len(y) -> 1001 * len(y)"
  - "_smo: slope[i] - slope[j] < 0.0001 -> slope[i] - slope[j] <= 0.0001"
  - "_smo: slope[i] - slope[j] < 0.0001 -> slope[i] - slope[j] < 0.0002"
  - "_smo: max(K[i, i] + K[j, j] - 2 * K[i, j], 1e-12) -> max(K[i, i] + K[j, j] - 2 * K[i, j], 2e-12)"
A score of exactly 0 may go either way:
  - "SVC.predict: self.decision_function(X) > 0 -> self.decision_function(X) >= 0"
