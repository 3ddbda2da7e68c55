- name: Manhattan distance picks the centre
  task: assign_clusters
  hint: The mean minimises squared Euclidean distance, so the assignment must use that distance too.
  reference:
    - old: _squared_distances(X, centers).argmin
      new: np.abs(X[:, None] - centers).sum(axis=2).argmin
  alternative:
    - {old: "j: squared(row, center)", new: "j: sum(abs(row - center))"}

- name: An empty cluster gets a centre of NaN
  task: update_centers
  hint: No rows have no mean. The docstring says where such a centre goes; treat it apart.
  reference:
    - {old: np.unique(labels), new: range(len(centers))}
  alternative:
    - {old: list(center), new: "[math.nan] * len(center)"}

- name: An empty cluster's centre jumps to the origin
  task: update_centers
  hint: The origin has nothing to do with the data. A centre without rows does not move.
  reference:
    - {old: centers.astype(float), new: np.zeros(centers.shape)}
  alternative:
    - {old: list(center), new: "[0] * len(center)"}

- name: The means are cut down to integers
  task: update_centers
  hint: A copy of an integer array drops the fraction of whatever you store in it.
  reference:
    - {old: centers.astype(float), new: centers.copy()}
  alternative:
    - {old: sum(column) / len(members), new: "type(center[0])(sum(column) / len(members))"}

- name: The chances do not follow the squared distance
  task: kmeans_plusplus
  hint: A row's chance is its share of the inertia so far. Three times as far is nine times as likely.
  reference:
    - {old: "X[indices]).min(axis=1)", new: "X[indices]).min(axis=1) ** 0.5"}
  alternative:
    - {old: "squared(row, X[indices[-1]])", new: "math.dist(row, X[indices[-1]])"}

- name: The farthest row is always taken
  task: kmeans_plusplus
  hint: That would seek out every outlier. A far row should be likely, and not certain.
  reference:
    - {old: "rng.choice(len(X), p=squares / squares.sum())", new: squares.argmax()}
  alternative:
    - {old: "generator.choices(range(len(X)), weights)", new: "[weights.index(max(weights))]"}

- name: The distance is not to the nearest chosen centre
  task: kmeans_plusplus
  hint: A row that sits on an earlier centre is already served. Measure to the nearest of them all.
  reference:
    - {old: "(X, X[indices])", new: "(X, X[indices[-1:]])"}
  alternative:
    - {old: "min(weights[i], ", new: "("}

- name: The labels are one step behind the centres
  task: lloyd
  hint: When max_iter ends a run, the centres have moved since the rows were last assigned.
  reference:
    - old: self.labels_ = assign_clusters(X, self.cluster_centers_)
      new: |-
        start = starts[[run is self.cluster_centers_ for run in runs].index(True)]
                self.labels_ = assign_clusters(X, _lloyd(X, start, self.max_iter - 1))
  alternative:
    - {old: "= centers, labels, reached", new: "= centers, before, reached"}

- name: The run ends as soon as one centre rests
  task: lloyd
  hint: One centre may stand still while the others are moving. Stop only when none has moved.
  reference:
    - {old: "np.array_equal(moved, centers)", new: "(moved == centers).all(axis=1).any()"}

- name: The run ends when the moves are small
  task: lloyd
  hint: What counts as small depends on the units of X. Stop only when the centres are exactly equal.
  reference:
    - {old: np.array_equal(, new: np.allclose(}

- name: The inertia adds distances, not their squares
  task: lloyd
  hint: Inertia is the quantity that a mean minimises. It takes no root.
  reference:
    - old: _squared_distances(X, centers).min(axis=1).sum()
      new: np.sqrt(_squared_distances(X, centers)).min(axis=1).sum()
  alternative:
    - {old: "min(squared(row, center)", new: "min(math.dist(row, center)"}

- name: The inertia is a mean
  task: lloyd
  hint: Inertia is a total over the rows, so it grows with their number.
  reference:
    - {old: .min(axis=1).sum(), new: .min(axis=1).mean()}
  alternative:
    - {old: in centers) for row in X), new: in centers) for row in X) / len(X)}

- name: The score has the wrong sign
  task: score
  hint: Model selection keeps the highest score, and a good clustering has a low inertia.
  reference:
    - {old: return -_inertia, new: return _inertia}
  alternative:
    - {old: return -inertia, new: return inertia}

- name: The restarts gain nothing
  task: restarts
  hint: >-
    Many runs do no better than one. Either they all start from the same seed, or the run you keep
    is not the one that ends with the lowest inertia.
  reference:
    - {old: "self.n_clusters, rng)", new: "self.n_clusters, self.random_state)"}
  alternative:
    - {old: "if reached <= lowest:", new: "if True:"}

- name: random_state is ignored
  task: restarts
  hint: Every start must follow from random_state, or a fit cannot be repeated.
  reference:
    - {old: default_rng(self.random_state), new: default_rng()}
  alternative:
    - {old: "self.n_clusters, seed)", new: "self.n_clusters)"}
