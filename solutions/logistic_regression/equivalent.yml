The solver starts or stops elsewhere, and still ends within the accuracy asked:
  - "LogisticRegression.fit: np.zeros((targets.shape[1], A.shape[1])) -> np.ones((targets.shape[1], A.shape[1]))"
  - "LogisticRegression.fit: range(100) -> range(101)"
  - "LogisticRegression.fit: np.abs(gradient).max() < 1e-06 -> np.abs(gradient).max() <= 1e-06"
  - "LogisticRegression.fit: np.abs(gradient).max() < 1e-06 -> np.abs(gradient).max() < 2e-06"

Steps are shortened less, and the docstring accepts even full Newton steps:
  - "LogisticRegression.fit: np.abs(A @ step.T).max() -> np.abs(A @ step.T).min()"

The same sum in another order:
  - "LogisticRegression.fit: np.einsum('ikl,ia,ib->kalb', self.C * curvature, A, A, optimize=True) -> np.einsum('ikl,ia,ib->kalb', self.C * curvature, A, A)"
  - "LogisticRegression.fit: np.einsum('ikl,ia,ib->kalb', self.C * curvature, A, A, optimize=True) -> np.einsum('ikl,ia,ib->kalb', self.C * curvature, A, A, optimize=False)"

A tie may go to either label:
  - "LogisticRegression.predict: scores > 0 -> scores >= 0"
