The seeds may be drawn from any range:
  - "AdaBoostClassifier.fit: 2 ** 31 -> 2 * 31"
  - "AdaBoostClassifier.fit: 2 ** 31 -> 2 ** 32"
Two labels differ whichever is named first:
  - "AdaBoostClassifier.fit: weighted_error(y, guesses, weights) -> weighted_error(guesses, y, weights)"
One more vote for every class changes no winner:
  - "AdaBoostClassifier.staged_predict: np.zeros((len(X), len(self.classes_))) -> np.ones((len(X), len(self.classes_)))"
