- name: The missed weight is not divided by the total
  task: weighted_error
  hint: The weights need not add up to 1, and the error is a share of whatever they add up to.
  reference:
    - old: np.average(y_true != y_pred, weights=sample_weight)
      new: sample_weight[y_true != y_pred].sum()
  alternative:
    - {old: lost / sum(sample_weight), new: lost}

- name: Alpha is halved
  task: learner_weight
  hint: >-
    The factor 1/2 belongs to the two-class version that also lowers the rows it got right. SAMME
    moves only the missed rows, by the whole amount.
  reference:
    - {old: return learning_rate * (, new: return 0.5 * learning_rate * (}
  alternative:
    - {old: ") * learning_rate", new: ") * learning_rate / 2"}

- name: log(K - 1) is missing
  task: learner_weight
  hint: With many classes, being right half of the time is well above chance, and must earn a vote.
  reference:
    - {old: " + np.log(n_classes - 1)", new: ""}
  alternative:
    - {old: odds * (n_classes - 1), new: odds}

- name: The learning rate scales only the first term
  task: learner_weight
  hint: Look at the brackets. The learning rate shrinks the whole of alpha.
  reference:
    - old: (np.log((1 - error) / error) + np.log(n_classes - 1))
      new: np.log((1 - error) / error) + np.log(n_classes - 1)
  alternative:
    - old: math.log(odds * (n_classes - 1)) * learning_rate
      new: math.log(odds) * learning_rate + math.log(n_classes - 1)

- name: The rows that were right are lowered too
  task: reweight
  hint: Raising one group and lowering the other doubles the step. That suits an alpha half this size.
  reference:
    - {old: alpha * missed, new: alpha * (2 * missed - 1)}
  alternative:
    - {old: weight if wrong, new: weight * math.exp(alpha) if wrong}

- name: The rows that were right gain weight
  task: reweight
  hint: The next learner should attend to what this one got wrong.
  reference:
    - {old: alpha * missed, new: alpha * ~missed}
  alternative:
    - {old: if wrong else, new: if not wrong else}

- name: The learner is not given the weights
  task: fit
  hint: Without the weights every round sees the same problem, and finds the same learner.
  reference:
    - {old: "fit(X, y, sample_weight=weights)", new: "fit(X, y)"}
  alternative:
    - {old: "fit(X, y, weights)", new: "fit(X, y)"}

- name: One learner is fitted again and again
  task: fit
  hint: estimators_ then holds one object many times, as its last fit left it. Copy it in each round.
  reference:
    - {old: clone(base), new: base}
  alternative:
    - {old: copy.deepcopy(self.estimator), new: self.estimator}

- name: The learning rate is ignored
  task: fit
  hint: learner_weight has a default rate of its own. It does not know about the model's.
  reference:
    - {old: "n_classes, self.learning_rate)", new: n_classes)}
  alternative:
    - {old: "k, self.learning_rate)", new: k)}

- name: Boosting stops at error 1/2, for any number of classes
  task: early_stopping
  hint: Guessing among K classes is wrong more often than half of the time.
  reference:
    - {old: error >= 1 - 1 / n_classes, new: error >= 0.5}
  alternative:
    - {old: error >= (k - 1) / k, new: error >= 0.5}

- name: Boosting goes on after a perfect learner
  task: early_stopping
  hint: With no row missed the weights cannot change, so further rounds have nothing to learn.
  reference:
    - {old: "if error == 0:", new: "if False:"}
  alternative:
    - {old: "= 1\n                return self", new: "= 1\n                continue"}

- name: random_state 0 is taken for None
  task: random_state
  hint: 0 is a seed like any other, but it counts as false in a condition.
  reference:
    - {old: self.random_state is not None, new: self.random_state}
  alternative:
    - {old: self.random_state is not None, new: self.random_state}

- name: Every learner has the same vote
  task: predict
  hint: A learner that barely beats guessing should not count as much as an accurate one.
  reference:
    - {old: "self.estimator_weights_[t] * (", new: (}
  alternative:
    - {old: "+= self.estimator_weights_[t]", new: += 1}

- name: Each stage is one learner's prediction
  task: staged_predict
  hint: A stage is the vote of all the learners so far, so the votes carry over.
  reference:
    - {old: votes +=, new: votes =}
  alternative:
    - {old: "self.vote(X, t + 1)", new: "self.estimators_[t].predict(X)"}
