- name: Squared distance, without the root
  task: euclidean_distances
  hint: The sum of squares ranks neighbours correctly, but it is not yet a length.
  reference:
    - old: np.sqrt(((X[:, None] - Y) ** 2).sum(axis=2))
      new: ((X[:, None] - Y) ** 2).sum(axis=2)
  alternative:
    - {old: math.sqrt(sum(, new: (sum(}

- name: Absolute value taken after summing
  task: manhattan_distances
  hint: A step left and a step up must not cancel. Make each difference positive before adding.
  reference:
    - old: np.abs(X[:, None] - Y).sum(axis=2)
      new: np.abs((X[:, None] - Y).sum(axis=2))
  alternative:
    - {old: sum(abs(s - t) for, new: abs(sum(s - t for}
    - old: "strict=True))\n\n\ndef cosine("
      new: "strict=True)))\n\n\ndef cosine("

- name: Cosine similarity in place of distance
  task: cosine_distances
  hint: Rows that point the same way have the largest cosine, and should have the smallest distance.
  reference:
    - {old: 1 - X @ Y.T, new: X @ Y.T}
    - {old: "np.maximum(distances, 0)", new: distances}
  alternative:
    - {old: return 1 - sum(, new: return sum(}
    - {old: return 1.0, new: return 0.0}

- name: A row of zeros divides by zero
  task: cosine_distances
  hint: A row of zeros has no direction. The docstring says what its distance is; treat it apart.
  reference:
    - old: np.where(lengths == 0, 1, lengths)
      new: lengths
  alternative:
    - {old: "if lengths == 0:", new: "if False:"}

- name: Tied votes go to the nearest neighbour
  task: classifier
  hint: When classes tie, the order of the neighbours plays no part. Only the labels' own order does.
  reference:
    - old: return self.classes_[self.predict_proba(X).argmax(axis=1)]
      new: |-
        codes = self.codes_[_neighbours(self, X)[0]]
                shares = np.take_along_axis(self.predict_proba(X), codes, axis=1)
                return self.classes_[codes[np.arange(len(X)), shares.argmax(axis=1)]]
  alternative:
    - old: max(votes, key=votes.get)
      new: max([label for _, label in self.weighted_targets(query)], key=votes.get)

- name: Predicts the position of the class, not its label
  task: classifier
  hint: argmax gives a column number. Labels can be strings, or integers with gaps.
  reference:
    - old: self.classes_[self.predict_proba(X).argmax(axis=1)]
      new: self.predict_proba(X).argmax(axis=1)
  alternative:
    - old: max(votes, key=votes.get)
      new: self.classes_.index(max(votes, key=votes.get))

- name: The farthest rows are taken as neighbours
  task: regressor
  hint: Check which end of the sorted distances you keep.
  reference:
    - old: np.argsort(distances, axis=1)
      new: np.argsort(-distances, axis=1)
  alternative:
    - old: "pair: pair[0])"
      new: "pair: -pair[0])"

- name: Votes are not turned into shares
  task: predict_proba
  hint: Each row of probabilities must add up to 1.
  reference:
    - old: votes / votes.sum(axis=1, keepdims=True)
      new: votes
  alternative:
    - {old: vote / sum(votes.values()), new: vote}

- name: The mean is rounded to the targets' integer type
  task: regressor
  hint: An array made like an integer y drops fractions. The mean of integers is a float.
  reference:
    - old: axis=1, weights=weights)
      new: axis=1, weights=weights).astype(self.y_.dtype)
  alternative:
    - old: return means
      new: return [type(self.rows_[0][1])(mean) for mean in means]

- name: A small constant is added to the distance
  task: distance_weights
  hint: >-
    1 / (distance + tiny) avoids the error, but is wrong once distances are tiny too. Treat
    distance 0 as its own case.
  reference:
    - old: np.where(exact.any(axis=1, keepdims=True), exact, inverse)
      new: 1 / (distances + 1e-9)
  alternative:
    - {old: "if pairs[0][0] == 0:", new: "if False:"}
    - {old: "(1 / d, target)", new: "(1 / (d + 1e-9), target)"}

- name: Weighted sum divided by the number of neighbours
  task: distance_weights
  hint: A weighted mean divides by the total weight.
  reference:
    - old: np.average(self.y_[nearest], axis=1, weights=weights)
      new: (self.y_[nearest] * weights).mean(axis=1)
  alternative:
    - old: / sum(w for w, _ in pairs)
      new: / self.n_neighbors

- name: The metric parameter is ignored
  task: metric
  hint: Your neighbours are always the Euclidean ones. Choose the distance function by self.metric.
  reference:
    - old: METRICS[model.metric]
      new: euclidean_distances
  alternative:
    - {old: "[self.metric]", new: '["euclidean"]'}
