# Run `mlkata check random_forest` to see how far you are.
# Arrays arrive as NumPy arrays; leave them unchanged. Helpers of your own are welcome.
# From scratch: answers must not call sklearn, except for sklearn.base, sklearn.exceptions,
# sklearn.utils, sklearn.tree.
"""Random forests and extra-trees: average many trees, made to differ at every split.

The trees come from sklearn.tree, and you write the forest around them. All four estimators share
these rules. X has shape (n, p) and y shape (n,); either may hold integers.

Trees
- `fit` sets `estimators_`, a list of `n_estimators` fitted scikit-learn trees, and
  `estimators_samples_`, a list with each tree's rows as an array of n indices, in any order.
- With `bootstrap`, each tree has its own n rows, drawn uniformly with replacement. Without, it has
  every row once. Fit it on X[rows] and y[rows], or on all rows with the counts as `sample_weight`.
- Every tree is given all p columns, in their order. It is the tree that draws `max_features`
  candidates, afresh at each split: "sqrt" or "log2" of p, an int count, a float share of p, or None
  for all. Fractions round down, to at least 1.
- `max_features`, `max_depth` and `ccp_alpha` are passed on to every tree. Apart from these, the
  seed and the splitter, a tree keeps its default settings.
- `fit` returns `self`, and a second `fit` forgets the first.

Randomness
- `random_state` is an int or None, and decides the samples and each tree's own integer seed. The
  same int gives the same fit. Another int gives other samples and seeds, and None gives new ones at
  each `fit`. Use any generator you like.

Parallel fitting
- Fit the trees through joblib's `Parallel`, given `n_jobs`, with any backend. Every `n_jobs` must
  give the same trees in the same order. Jobs may run in any order, and unless you ask for threads
  they may run in other processes, on copies of their arguments.

Out of bag, when `oob_score` is true
- A row's out-of-bag prediction is the mean over just those trees whose sample lacks the row.
- A row that is in every sample has none: it gets NaN, and is left out of `oob_score_`. (Here
  scikit-learn differs: it warns, and scores such rows too.)
- `fit` raises ValueError if `bootstrap` is false.
- You may assume that every tree leaves out some rows, and that the targets of the rows that are
  scored are not all equal.
"""

import numpy as np
from joblib import Parallel, delayed
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


class RandomForestRegressor(RegressorMixin, BaseEstimator):
    """The mean of regression trees that take the best threshold of each candidate feature.

    >>> X, y = np.arange(40.0).reshape(20, 2), np.repeat([0, 10], 10)
    >>> forest = RandomForestRegressor(n_estimators=3, max_depth=2, random_state=0).fit(X, y)
    >>> [tree.max_depth for tree in forest.estimators_]
    [2, 2, 2]
    >>> forest.predict(X[[0, -1]]).tolist()
    [0.0, 10.0]
    """

    def __init__(
        self,
        n_estimators=100,
        max_depth=None,
        max_features=1.0,
        bootstrap=True,
        oob_score=False,
        n_jobs=None,
        random_state=None,
        ccp_alpha=0.0,
    ):
        self.n_estimators = n_estimators
        self.max_depth = max_depth
        self.max_features = max_features
        self.bootstrap = bootstrap
        self.oob_score = oob_score
        self.n_jobs = n_jobs
        self.random_state = random_state
        self.ccp_alpha = ccp_alpha

    def fit(self, X, y):
        """Grow the trees.

        With `oob_score`, also sets `oob_prediction_`, shape (n,), and `oob_score_`, its
        R^2 = 1 - sum (y - prediction)^2 / sum (y - mean y)^2. Both sums and the mean run over the
        rows that have a prediction.
        """
        raise NotImplementedError

    def predict(self, X):
        """The mean of the trees' predictions, shape (len(X),)."""
        raise NotImplementedError


class RandomForestClassifier(ClassifierMixin, BaseEstimator):
    """The mean probabilities of trees that take the best threshold of each candidate feature.

    A tree's `predict_proba` has a column for each label in its own `classes_`. Its sample may lack
    a class; it gives an absent class probability 0.

    >>> X, y = np.arange(40.0).reshape(20, 2), np.repeat(["low", "high"], 10)
    >>> forest = RandomForestClassifier(n_estimators=5, random_state=0).fit(X, y)
    >>> forest.predict(X[[0, -1]]).tolist()
    ['low', 'high']
    >>> forest.predict_proba(X[:1]).tolist()
    [[0.0, 1.0]]
    """

    def __init__(
        self,
        n_estimators=100,
        max_depth=None,
        max_features="sqrt",
        bootstrap=True,
        oob_score=False,
        n_jobs=None,
        random_state=None,
        ccp_alpha=0.0,
    ):
        self.n_estimators = n_estimators
        self.max_depth = max_depth
        self.max_features = max_features
        self.bootstrap = bootstrap
        self.oob_score = oob_score
        self.n_jobs = n_jobs
        self.random_state = random_state
        self.ccp_alpha = ccp_alpha

    def fit(self, X, y):
        """Grow the trees, and set `classes_`, the K distinct labels of y in sorted order.

        Labels may be any integers or strings. Give the trees either the labels or their positions
        in `classes_`.

        With `oob_score`, also sets `oob_decision_function_`, the out-of-bag probabilities, shape
        (n, K), and `oob_score_`, the accuracy of the labels chosen from them as in `predict`.
        """
        raise NotImplementedError

    def predict_proba(self, X):
        """The mean of the trees' probabilities, shape (len(X), K), in the order of `classes_`."""
        raise NotImplementedError

    def predict(self, X):
        """The label of highest mean probability, shape (len(X),). A tie goes to the smallest."""
        raise NotImplementedError


class ExtraTreesRegressor(RandomForestRegressor):
    """A forest whose trees draw one random threshold for each candidate feature.

    The threshold is uniform over the feature's range in the node, and the best of these random
    splits is taken. A tree does this with `splitter="random"`. `bootstrap` is off by default.

    >>> X, y = np.array([[0.0], [1.0]]), np.array([0, 10])
    >>> forest = ExtraTreesRegressor(random_state=0).fit(X, y)
    >>> forest.predict(X).tolist()
    [0.0, 10.0]
    >>> 3 < float(forest.predict(np.array([[0.5]]))[0]) < 7  # a ramp, where one tree has a step
    True
    """

    def __init__(
        self,
        n_estimators=100,
        max_depth=None,
        max_features=1.0,
        bootstrap=False,
        oob_score=False,
        n_jobs=None,
        random_state=None,
        ccp_alpha=0.0,
    ):
        self.n_estimators = n_estimators
        self.max_depth = max_depth
        self.max_features = max_features
        self.bootstrap = bootstrap
        self.oob_score = oob_score
        self.n_jobs = n_jobs
        self.random_state = random_state
        self.ccp_alpha = ccp_alpha

    def fit(self, X, y):
        """As in RandomForestRegressor, but for the splitter. `predict` is inherited."""
        raise NotImplementedError


class ExtraTreesClassifier(RandomForestClassifier):
    """A classifier whose trees split as those of ExtraTreesRegressor do.

    >>> X, y = np.array([[0.0], [1.0]]), np.array(["a", "b"])
    >>> forest = ExtraTreesClassifier(random_state=0).fit(X, y)
    >>> forest.predict(np.array([[0.1], [0.9]])).tolist()
    ['a', 'b']
    """

    def __init__(
        self,
        n_estimators=100,
        max_depth=None,
        max_features="sqrt",
        bootstrap=False,
        oob_score=False,
        n_jobs=None,
        random_state=None,
        ccp_alpha=0.0,
    ):
        self.n_estimators = n_estimators
        self.max_depth = max_depth
        self.max_features = max_features
        self.bootstrap = bootstrap
        self.oob_score = oob_score
        self.n_jobs = n_jobs
        self.random_state = random_state
        self.ccp_alpha = ccp_alpha

    def fit(self, X, y):
        """As in RandomForestClassifier, but for the splitter. The other methods are inherited."""
        raise NotImplementedError
