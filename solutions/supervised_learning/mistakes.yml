- name: The mean is rounded to the targets' integer type
  task: dummy_regressor
  hint: An array made like an integer y drops fractions. The mean of integers is a float.
  reference:
    - {old: y.mean(), new: y.mean().astype(y.dtype)}
  alternative:
    - {old: sum(y) / len(y), new: "type(y[0])(sum(y) / len(y))"}

- name: The median in place of the mean
  task: dummy_regressor
  hint: The median is the best constant for absolute errors. This dummy is for squared ones.
  reference:
    - {old: y.mean(), new: np.median(y)}
  alternative:
    - {old: sum(y) / len(y), new: np.median(y)}

- name: One number in place of a prediction for each row
  task: dummy_regressor
  hint: The prediction is the same for all rows, but each row of X still needs its own copy.
  reference:
    - old: np.full(len(X), self.constant_)
      new: self.constant_
  alternative:
    - {old: "[self.constant_ for _ in X]", new: self.constant_}

- name: Predicts the position of the class, not its label
  task: dummy_classifier
  hint: argmax gives a position in classes_. Labels can be strings, or integers with gaps.
  reference:
    - old: self.classes_[self.class_prior_.argmax()]
      new: self.class_prior_.argmax()
  alternative:
    - {old: "[winner]", new: "[self.classes_.index(winner)]"}

- name: A tie goes to the label that comes first in y
  task: dummy_classifier
  hint: When classes tie, the order of the rows plays no part. Only the labels' own order does.
  reference:
    - old: self.class_prior_ = counts / len(y)
      new: self.class_prior_, self.y_ = counts / len(y), list(y)
    - old: self.classes_[self.class_prior_.argmax()]
      new: max(self.y_, key=self.y_.count)
  alternative:
    - {old: "max(self.classes_,", new: "max(self.seen_,"}

- name: The deviation divides by n - 1
  task: scaler
  hint: Statistics courses and pandas divide the sum of squares by n - 1. The scaler divides by n.
  reference:
    - {old: X.std(axis=0), new: "X.std(axis=0, ddof=1)"}
  alternative:
    - {old: in column) / len(column)), new: in column) / (len(column) - 1))}

- name: New rows are centred on their own mean
  task: scaler
  hint: Only fit learns. transform applies what was learnt, whichever rows it is given.
  reference:
    - {old: (X - self.mean_), new: (X - X.mean(axis=0))}
  alternative:
    - {old: "- self.mean_[j]", new: "- X[:, j].mean()"}

- name: Only a deviation of exactly 0 counts as constant
  task: constant_columns
  hint: >-
    The mean of equal values can be rounded, which leaves a deviation such as 1e-17. Ask whether
    the values themselves differ.
  reference:
    - old: np.ptp(X, axis=0) == 0
      new: X.std(axis=0) == 0
  alternative:
    - {old: len(set(column)) == 1, new: deviation == 0}

- name: The size of the test part is not rounded up
  task: train_test_split
  hint: A quarter of 9 rows is 2.25, and the test part then gets 3. int() and round() both give 2.
  reference:
    - {old: np.ceil, new: np.floor}
  alternative:
    - {old: math.ceil, new: int}

- name: X and y are shuffled separately
  task: train_test_split
  hint: Two shuffles give two orders. Shuffle the row numbers once, and use them for both arrays.
  reference:
    - old: return X[train], X[test], y[train], y[test]
      new: |-
        y = np.random.permutation(y) if shuffle else y
            return X[train], X[test], y[train], y[test]
  alternative:
    - old: "    cut = len"
      new: "    if shuffle:\n        np.random.shuffle(targets)\n    cut = len"

- name: random_state=0 is taken for no seed
  task: train_test_split
  hint: In a condition 0 counts as false, just as None does. Yet 0 is a seed like any other.
  reference:
    - {old: default_rng(random_state).perm, new: default_rng(random_state or None).perm}
  alternative:
    - {old: Random(random_state).shuffle, new: Random(random_state or None).shuffle}

- name: The remaining rows are never tested
  task: kfold_indices
  hint: When n_splits does not divide n, some rows are left over. The first folds take one each.
  reference:
    - old: np.array_split(rows, n_splits)
      new: "np.split(rows[: n - n % n_splits], n_splits)"
  alternative:
    - {old: " + (i < n % n_splits)", new: ""}

- name: Every class gives its spare rows to the first folds
  task: stratified_kfold_indices
  hint: >-
    Each class is spread evenly, but the first folds grow too large. Think of dealing cards: where
    should the next class begin?
  reference:
    - old: "[by_class[i::n_splits] for"
      new: "[np.concatenate([np.flatnonzero(y == c)[i::n_splits] for c in np.unique(y)]) for"
  alternative:
    - {old: folds.sort(key=len), new: pass}

- name: Scored on the training rows
  task: cross_val_score
  hint: A score on rows that the model has seen says little about new ones. Score on the test rows.
  reference:
    - old: score(X[test], y[test])
      new: score(X[train], y[train])
  alternative:
    - old: score(X[unseen], y[unseen])
      new: score(X[seen], y[seen])

- name: One model is fitted again and again
  task: cross_val_score
  hint: >-
    A model may remember earlier fits, and those saw this pair's test rows. Give each pair a fresh
    copy.
  reference:
    - {old: clone(estimator).fit, new: estimator.fit}
  alternative:
    - {old: copy.deepcopy(estimator), new: estimator}
