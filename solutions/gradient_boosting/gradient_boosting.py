"""Gradient boosting: add up small trees, each fitted to what the sum so far gets wrong.

Both estimators keep a score F for every row, and share these rules.

- F starts as one constant. Each of the `n_estimators` rounds fits a new
  `DecisionTreeRegressor(max_depth=max_depth)` to X and the residuals of the current F, then adds
  to each row's F `learning_rate` times the value of the leaf that the row falls in.
- `random_state` is an integer or None. Trees break ties between features at random, so give
  every tree a `random_state`: the estimator's own, or a seed from a generator made from it.
- `fit` sets `estimators_`, the list of fitted trees in order. It returns `self`, and a second
  `fit` forgets the first.
- A `staged_` method gives the result after round 1, round 2, and so on to the last; the starting
  constant is not a stage. Yield `n_estimators` separate arrays, or return a list of them.

X has shape (n, p) and y shape (n,). Arrays may hold integers. `expit` is the sigmoid,
1 / (1 + exp(-F)).
"""

import numpy as np
from scipy.special import expit
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.tree import DecisionTreeRegressor


class GradientBoostingRegressor(RegressorMixin, BaseEstimator):
    """Boosting under squared error.

    F starts at the mean of y. The residuals are y - F, and a leaf's value is the mean residual
    of its training rows, which is what the tree itself predicts.

    >>> X, y = np.array([[0.0], [1.0]]), np.array([2, 10])
    >>> model = GradientBoostingRegressor(learning_rate=0.5, n_estimators=2).fit(X, y)
    >>> model.predict(X)
    array([3., 9.])
    >>> list(model.staged_predict(X))
    [array([4., 8.]), array([3., 9.])]
    """

    def __init__(self, learning_rate=0.1, n_estimators=100, max_depth=3, random_state=None):
        self.learning_rate = learning_rate
        self.n_estimators = n_estimators
        self.max_depth = max_depth
        self.random_state = random_state

    def fit(self, X, y):
        """Run all the rounds."""
        ### BEGIN SOLUTION
        self.start_, self.estimators_ = y.mean(), []
        scores = self.start_
        for _ in range(self.n_estimators):
            tree = DecisionTreeRegressor(max_depth=self.max_depth, random_state=self.random_state)
            self.estimators_.append(tree.fit(X, y - scores))
            scores = scores + self.learning_rate * tree.predict(X)
        return self
        ### END SOLUTION

    def predict(self, X):
        """F after the last round, shape (len(X),)."""
        ### BEGIN SOLUTION
        return self.start_ + self.learning_rate * sum(tree.predict(X) for tree in self.estimators_)
        ### END SOLUTION

    def staged_predict(self, X):
        """F after each round."""
        ### BEGIN SOLUTION
        steps = [tree.predict(X) for tree in self.estimators_]
        yield from self.start_ + self.learning_rate * np.cumsum(steps, axis=0)
        ### END SOLUTION


def prior_log_odds(y):
    """The constant score of least log-loss: log(q / (1 - q)), where q is the share of ones in y.

    y holds 0s and 1s, and at least one of each.

    >>> round(float(prior_log_odds(np.array([1, 0, 1, 1]))), 4)  # log 3
    1.0986
    """
    ### BEGIN SOLUTION
    return np.log(y.mean() / (1 - y.mean()))
    ### END SOLUTION


def pseudo_residuals(y, scores):
    """Minus the derivative of each row's log-loss in its score: y - expit(scores), shape (n,).

    y holds 0s and 1s. Scores may be as large as 1000 in size, and the result must stay finite.

    >>> pseudo_residuals(np.array([1, 0, 0]), np.array([0.0, 0.0, 1000.0]))
    array([ 0.5, -0.5, -1. ])
    """
    ### BEGIN SOLUTION
    return y - expit(scores)
    ### END SOLUTION


def leaf_values(leaves, y, proba, n_nodes):
    """One Newton step on the log-loss for each node of a tree, shape (n_nodes,).

    Row i lies in node `leaves[i]`, an integer in range(n_nodes). It has label y[i], 0 or 1, and
    at present the probability proba[i] of being 1. A node's value is, with sums over its rows,

        sum(y - proba) / sum(proba * (1 - proba)).

    Where the denominator is exactly 0, as in a node without rows, the value is 0. Any other
    denominator is used as it is, however small.

    >>> leaf_values(np.array([1, 1, 2]), np.array([1, 1, 0]), np.array([0.5, 0.5, 0.2]), 3)
    array([ 0.  ,  2.  , -1.25])
    """
    ### BEGIN SOLUTION
    pull = np.bincount(leaves, y - proba, n_nodes)
    curvature = np.bincount(leaves, proba * (1 - proba), n_nodes)
    return pull / np.where(curvature == 0, np.inf, curvature)
    ### END SOLUTION


class GradientBoostingClassifier(ClassifierMixin, BaseEstimator):
    """Boosting under log-loss, for two classes. F is the log-odds of `classes_[1]`.

    Code `classes_[1]` as 1 and `classes_[0]` as 0. F starts at `prior_log_odds`, and the trees
    are fitted to the `pseudo_residuals`. A tree only groups the rows: its leaves take their
    values from `leaf_values`, on the training rows, with proba = expit(F) from before the round.
    `tree.apply(X)` gives each row's leaf, and `tree.tree_.node_count` the number of nodes.

    >>> X, y = np.array([[0.0], [1.0]]), np.array(["no", "yes"])
    >>> model = GradientBoostingClassifier(learning_rate=0.5, n_estimators=2).fit(X, y)
    >>> np.round(list(model.staged_decision_function(X)), 2)
    array([[-1.  ,  1.  ],
           [-1.68,  1.68]])
    >>> model.predict_proba(X[:1]).round(2), model.predict(X).tolist()
    (array([[0.84, 0.16]]), ['no', 'yes'])
    """

    def __init__(self, learning_rate=0.1, n_estimators=100, max_depth=3, random_state=None):
        self.learning_rate = learning_rate
        self.n_estimators = n_estimators
        self.max_depth = max_depth
        self.random_state = random_state

    def fit(self, X, y):
        """Run all the rounds. Labels may be any integers or strings.

        Sets `classes_`, the distinct labels in sorted order. Raises ValueError unless there are
        exactly two.
        """
        ### BEGIN SOLUTION
        self.classes_, codes = np.unique(y, return_inverse=True)
        if len(self.classes_) != 2:
            raise ValueError(f"y must have two classes, not {len(self.classes_)}.")
        self.start_ = prior_log_odds(codes)
        self.estimators_, self.values_ = [], []
        scores = np.full(len(X), self.start_)
        for _ in range(self.n_estimators):
            tree = DecisionTreeRegressor(max_depth=self.max_depth, random_state=self.random_state)
            leaves = tree.fit(X, pseudo_residuals(codes, scores)).apply(X)
            values = leaf_values(leaves, codes, expit(scores), tree.tree_.node_count)
            scores += self.learning_rate * values[leaves]
            self.estimators_.append(tree)
            self.values_.append(values)
        return self
        ### END SOLUTION

    def decision_function(self, X):
        """F after the last round, shape (len(X),)."""
        ### BEGIN SOLUTION
        return list(self.staged_decision_function(X))[-1]
        ### END SOLUTION

    def predict_proba(self, X):
        """The probabilities of `classes_[0]` and `classes_[1]`, shape (len(X), 2)."""
        ### BEGIN SOLUTION
        proba = expit(self.decision_function(X))
        return np.column_stack([1 - proba, proba])
        ### END SOLUTION

    def predict(self, X):
        """The more probable label, shape (len(X),). A tie may go either way."""
        ### BEGIN SOLUTION
        return self.classes_[self.predict_proba(X).argmax(axis=1)]
        ### END SOLUTION

    def staged_decision_function(self, X):
        """F after each round."""
        ### BEGIN SOLUTION
        total = self.start_
        for t, tree in enumerate(self.estimators_):
            total = total + self.learning_rate * self.values_[t][tree.apply(X)]
            yield total
        ### END SOLUTION
