- name: One learner is fitted again and again
  task: ovr_fit
  hint: >-
    fit changes a learner in place and returns that same object, so each fit wipes out the last.
    Every sub-problem needs a copy of its own.
  reference:
    - {old: "clone(self.estimator).fit(X, (y", new: "self.estimator.fit(X, (y"}
  alternative:
    - {old: copy.deepcopy(self.estimator), new: self.estimator}

- name: The copies lose the learner's parameters
  task: ovr_fit
  hint: A new object of the same class has the default parameters, not the ones the caller chose.
  reference:
    - {old: "clone(self.estimator).fit(X, (y", new: "type(self.estimator)().fit(X, (y"}
  alternative:
    - {old: copy.deepcopy(self.estimator), new: self.estimator.__class__()}

- name: Hard predictions in place of scores
  task: ovr_decision_function
  hint: >-
    Yes-or-no answers cannot settle a row that two copies claim, or that none does. Ask each copy
    how sure it is.
  reference:
    - {old: "[model.decision_function(X) for", new: "[model.predict(X) for"}
  alternative:
    - {old: "[model.decision_function(X) for", new: "[model.predict(X) for"}

- name: Predicts the position of the class, not its label
  task: ovr_predict
  hint: argmax gives a column number. Labels can be strings, or integers with gaps.
  reference:
    - old: "self.classes_[self.decision_function(X).argmax(axis=1)]\n        ### END SOLUTION\n\n    def"
      new: "self.decision_function(X).argmax(axis=1)\n        ### END SOLUTION\n\n    def"
  alternative:
    - {old: "self.classes_[scores.index(max(scores))]", new: scores.index(max(scores))}

- name: Tied scores go to the largest label
  task: ovr_predict
  hint: A later class should replace the best so far only if its score is strictly higher.
  reference:
    - old: "[self.decision_function(X).argmax(axis=1)]\n        ### END SOLUTION\n\n    def"
      new: "[-1 - self.decision_function(X)[:, ::-1].argmax(axis=1)]\n        ### END SOLUTION\n\n    def"
  alternative:
    - {old: "self.classes_[scores.index(max(scores))]", new: "max(zip(scores, self.classes_))[1]"}

- name: The probabilities are not normalised
  task: ovr_predict_proba
  hint: The copies were fitted apart, so nothing makes their K answers add up to 1.
  reference:
    - {old: "chances / chances.sum(axis=1, keepdims=True)", new: chances}
  alternative:
    - {old: chance / sum(chances), new: chance}

- name: The probability of the rest is used
  task: ovr_predict_proba
  hint: A copy's predict_proba has two columns. Which of them belongs to the copy's own class?
  reference:
    - {old: "predict_proba(X)[:, 1]", new: "predict_proba(X)[:, 0]"}
  alternative:
    - {old: "[0][1] for", new: "[0][0] for"}

- name: A pair's learner sees the other classes too
  task: ovo_fit
  hint: Rows of a third class belong to neither side. Leave them out of that sub-problem.
  reference:
    - {old: (y == first) | (y == second), new: y == y}
  alternative:
    - {old: "rows_of(X, y, [a])", new: "rows_of(X, y, set(y) - {b})"}

- name: The first class of the pair gets target 1
  task: ovo_fit
  hint: A positive score has to speak for the later class of the pair.
  reference:
    - {old: "y[rows] == second", new: "y[rows] == first"}
  alternative:
    - {old: "rows_of(X, y, [a]), rows_of(X, y, [b])", new: "rows_of(X, y, [b]), rows_of(X, y, [a])"}

- name: A copy's 0 or 1 is taken for a class
  task: ovo_decision_function
  hint: >-
    Every copy answers 0 or 1, whichever pair it was fitted to. Translate that into the first or
    the second class of its pair.
  reference:
    - {old: "votes[:, i]", new: "votes[:, 0]"}
    - {old: "votes[:, j]", new: "votes[:, 1]"}
  alternative:
    - old: b if model.predict([query])[0] == 1 else a
      new: self.classes_[model.predict([query])[0]]

- name: Only one class of the pair gets the confidence
  task: ovo_decision_function
  hint: Evidence for one class of a pair is just as much evidence against the other.
  reference:
    - {old: "confidence[:, i] -= score", new: pass}
  alternative:
    - {old: "s[a] - score", new: "s[a]"}

- name: Confidence is added without being squashed
  task: ovo_decision_function
  hint: Confidence may break a tie, but never outweigh a vote. Bring it between -1/3 and 1/3 first.
  reference:
    - {old: confidence / (3 * (np.abs(confidence) + 1)), new: confidence}
  alternative:
    - {old: "s[c] / (3 * abs(s[c]) + 3)", new: "s[c]"}

- name: A score of 0 votes for the second class
  task: ovo_decision_function
  hint: The later class of a pair wins the vote only when the score is strictly positive.
  reference:
    - {old: += score <= 0, new: += score < 0}
    - {old: += score > 0, new: += score >= 0}
  alternative:
    - {old: "model.predict([query])[0] == 1", new: score >= 0}

- name: Tied votes ignore the confidence
  task: ovo_predict
  hint: Votes can go round in a circle. The smallest label wins only if confidence is tied as well.
  reference:
    - old: "tied too, to the smallest label.\n        \"\"\"\n        ### BEGIN SOLUTION\n        return self.classes_[self.decision_function(X)"
      new: "tied too, to the smallest label.\n        \"\"\"\n        ### BEGIN SOLUTION\n        return self.classes_[self.decision_function(X).round()"
  alternative:
    - {old: "(votes[c], s[c])", new: "votes[c]"}
