- name: The regressor starts from zero
  task: regressor
  hint: Small steps from 0 take many rounds just to reach the targets. Start from the best constant.
  reference:
    - {old: "= y.mean(), []", new: "= 0.0, []"}
  alternative:
    - {old: sum(y) / len(y), new: "0.0"}

- name: Every tree is fitted to the first residuals
  task: regressor
  hint: Each tree should correct what is still wrong. Bring F up to date before the next round.
  reference:
    - {old: y - scores, new: y - self.start_}
  alternative:
    - {old: "targets, current)", new: "targets, [start] * len(X))"}

- name: The learning rate is used in predict, but not in fit
  task: regressor
  hint: The residuals must be those of the very model that predict adds up, short steps and all.
  reference:
    - {old: scores + self.learning_rate * tree, new: scores + tree}
  alternative:
    - {old: += self.learning_rate * step, new: += step}

- name: The trees are not given a random_state
  task: regressor
  hint: Where two features split equally well, a tree picks one at random. Its seed decides which.
  reference:
    - old: ", random_state=self.random_state)\n            self.estimators_"
      new: ")\n            self.estimators_"
  alternative:
    - {old: dice.randrange(10**9), new: None}

- name: Every stage is the same array
  task: regressor_stages
  hint: Adding in place also changes the stages that you have already handed out. Each needs its own array.
  reference:
    - old: yield from self.start_ + self.learning_rate * np.cumsum(steps, axis=0)
      new: |-
        total = np.full(len(X), self.start_)
                for step in steps:
                    total += self.learning_rate * step
                    yield total
  alternative:
    - {old: stages.append(list(totals)), new: stages.append(totals)}

- name: The share of ones in place of its log-odds
  task: prior_log_odds
  hint: Scores are not probabilities. You want the score that the sigmoid turns into this share.
  reference:
    - {old: np.log(y.mean() / (1 - y.mean())), new: y.mean()}
  alternative:
    - {old: math.log(ones) - math.log(len(y) - ones), new: ones / len(y)}

- name: The gradient in place of its negative
  task: pseudo_residuals
  hint: A residual points downhill. A row of class 1 should pull its score up.
  reference:
    - {old: return y - expit(scores), new: return expit(scores) - y}
  alternative:
    - {old: label - sigmoid(score), new: sigmoid(score) - label}

- name: Each row takes its own Newton step
  task: leaf_values
  hint: A leaf takes one step for all its rows. A ratio of sums is not a mean of ratios.
  reference:
    - {old: "leaves, y - proba, n", new: "leaves, (y - proba) / (proba * (1 - proba)), n"}
    - {old: "leaves, proba * (1 - proba), n", new: "leaves, None, n"}
  alternative:
    - {old: "sum(y[i] - proba[i] for", new: "sum((y[i] - proba[i]) / (proba[i] - proba[i] ** 2) for"}
    - {old: "sum(proba[i] - proba[i] ** 2 for i in rows)", new: len(rows)}

- name: A small constant is added to the denominator
  task: leaf_values
  hint: That turns a denominator of 0 into a huge step, and distorts tiny ones. Treat 0 as its own case.
  reference:
    - {old: "np.where(curvature == 0, np.inf, curvature)", new: (curvature + 1e-12)}
  alternative:
    - {old: top / bottom if bottom > 0 else 0, new: top / (bottom + 1e-12)}

- name: The classifier's leaves keep their mean residual
  task: decision_function
  hint: >-
    A mean residual is a difference of probabilities, but F is in log-odds. Keep the tree's
    grouping, and replace its values.
  reference:
    - old: leaf_values(leaves, codes, expit(scores), tree.tree_.node_count)
      new: tree.tree_.value.ravel()
  alternative:
    - {old: "tree.tree_.value[:, 0, 0] = leaf", new: leaf}

- name: The classifier starts from zero
  task: decision_function
  hint: A score of 0 says that the classes are equally common. Start from what y says.
  reference:
    - {old: prior_log_odds(codes), new: "0.0"}
  alternative:
    - {old: prior_log_odds(ones), new: "0.0"}

- name: The score is compared with 1/2
  task: classifier_predictions
  hint: One half is the boundary for a probability. Which score does the sigmoid turn into one half?
  reference:
    - old: self.predict_proba(X).argmax(axis=1)
      new: (self.decision_function(X) > 0.5).astype(int)
  alternative:
    - {old: score >= 0, new: score >= 0.5}

- name: The columns of predict_proba are swapped
  task: classifier_predictions
  hint: The columns follow classes_, and F speaks for the second of them.
  reference:
    - {old: "[1 - proba, proba]", new: "[proba, 1 - proba]"}
    - {old: argmax, new: argmin}
  alternative:
    - {old: "[sigmoid(-score), sigmoid(score)]", new: "[sigmoid(score), sigmoid(-score)]"}

- name: The starting constant is counted as a stage
  task: classifier_stages
  hint: There is one stage for each tree, and the first already includes the first tree.
  reference:
    - old: total = self.start_
      new: "total = self.start_\n        yield np.full(len(X), total)"
  alternative:
    - {old: "len(X), []", new: "len(X), [[self.first_] * len(X)]"}
