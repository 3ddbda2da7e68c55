- name: The given members are fitted, not copies of them
  task: hard_voting
  hint: >-
    Two ensembles that are given the same member would overwrite each other's fit. Leave the
    caller's objects alone.
  reference:
    - {old: clone(member).fit, new: member.fit}
  alternative:
    - {old: "clone(pair[1])", new: "pair[1]"}

- name: Tied votes go to the earliest member
  task: hard_voting
  hint: When labels tie, the order of the members plays no part. Only the labels' own order does.
  reference:
    - old: support = np.average(votes, axis=0, weights=self.weights)
      new: |-
        support = np.average(votes, axis=0, weights=self.weights)
                    support += 1e-6 * np.tensordot(0.5 ** np.arange(len(votes)), votes, 1)
  alternative:
    - old: max(totals, key=totals.get)
      new: max([m.predict(row[None])[0] for m in self.estimators_], key=totals.get)

- name: Predicts the position of the class, not its label
  task: hard_voting
  hint: argmax gives a column number. Labels can be strings, or integers with gaps.
  reference:
    - {old: "self.classes_[support.argmax(axis=1)]", new: support.argmax(axis=1)}
  alternative:
    - old: max(totals, key=totals.get)
      new: self.classes_.index(max(totals, key=totals.get))

- name: Probabilities are the shares of the votes
  task: soft_voting
  hint: >-
    Counting labels treats a member that is 51% sure like one that is certain. Soft voting pools
    the members' probabilities.
  reference:
    - old: member.predict_proba(X) @ (member.classes_[:, None] == self.classes_)
      new: member.predict(X)[:, None] == self.classes_
  alternative:
    - {old: self.beliefs(row).values(), new: self.ballot(row).values()}

- name: predict counts labels even in soft voting
  task: soft_voting
  hint: >-
    Your probabilities are right, but predict does not follow them. One sure member can outweigh
    two doubtful ones.
  reference:
    - {old: 'if self.voting == "soft":', new: "if False:"}
  alternative:
    - {old: 'if self.voting == "hard" else', new: if True else}

- name: Probabilities are added, not averaged
  task: soft_voting
  hint: The winner is the same either way, but each row of probabilities must add up to 1.
  reference:
    - {old: "np.average(aligned, axis=0, weights=self.weights)", new: "np.sum(aligned, axis=0)"}
  alternative:
    - {old: weight / sum(weights), new: weight}

- name: Hard voting ignores the weights
  task: classifier_weights
  hint: Weights are not only for probabilities. A member's label should count by its weight too.
  reference:
    - {old: "votes, axis=0, weights=self.weights", new: "votes, axis=0"}
  alternative:
    - {old: += share, new: += 1}

- name: Soft voting ignores the weights
  task: classifier_weights
  hint: Your hard vote uses the weights, but the probabilities are still a plain mean.
  reference:
    - {old: "aligned, axis=0, weights=self.weights", new: "aligned, axis=0"}
  alternative:
    - {old: weight * probability, new: probability / len(self.estimators_)}

- name: Probability columns are matched by position
  task: missing_classes
  hint: >-
    If a member lacks a class, its later columns move up by one. Its own classes_ says which label
    each column belongs to.
  reference:
    - old: (member.classes_[:, None] == self.classes_)
      new: np.eye(len(member.classes_), len(self.classes_))
  alternative:
    - {old: "member.classes_[k]", new: "self.classes_[k]"}

- name: The classes are taken from the members
  task: missing_classes
  hint: Every member may lack the same class. It still has a column, because it occurs in y.
  reference:
    - old: "        self.classes_ = np.unique(y)\n        self.estimators_ = _fit_copies(self.estimators, X, y)\n"
      new: |2
                self.estimators_ = _fit_copies(self.estimators, X, y)
                self.classes_ = np.unique(np.concatenate([m.classes_ for m in self.estimators_]))

- name: The mean is rounded to the predictions' integer type
  task: regressor
  hint: An array made like an integer prediction drops fractions. The mean of integers is a float.
  reference:
    - old: np.average(predictions, axis=0, weights=self.weights)
      new: np.average(predictions, axis=0, weights=self.weights).astype(predictions[0].dtype)
  alternative:
    - old: return means
      new: return [type(self.classes_[0])(round(mean, 9)) for mean in means]

- name: The median is taken in place of the mean
  task: regressor
  hint: The middle prediction ignores how far off the others are. This ensemble averages them all.
  reference:
    - old: np.average(predictions, axis=0, weights=self.weights)
      new: np.median(predictions, axis=0)
  alternative:
    - {old: "from sklearn.base", new: "from statistics import median\nfrom sklearn.base"}
    - {old: "sum(part * m.predict(row[None])[0] for", new: "median(m.predict(row[None])[0] for"}

- name: Weighted sum divided by the number of members
  task: regressor_weights
  hint: A weighted mean divides by the total weight. Doubling every weight should change nothing.
  reference:
    - old: np.average(predictions, axis=0, weights=self.weights)
      new: np.dot(self.weights, predictions) / len(predictions)
  alternative:
    - {old: weight / sum(weights), new: weight / len(weights)}
