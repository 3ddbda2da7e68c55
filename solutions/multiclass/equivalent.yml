There is always one fitted copy per pair:
  - "OneVsOneClassifier.decision_function: zip(combinations(range(K), 2), self.estimators_, strict=True) -> zip(combinations(range(K), 2), self.estimators_)"
  - "OneVsOneClassifier.decision_function: zip(combinations(range(K), 2), self.estimators_, strict=True) -> zip(combinations(range(K), 2), self.estimators_, strict=False)"
