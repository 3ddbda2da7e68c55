# Run `mlkata check decision_tree` to see how far you are.
# Arrays arrive as NumPy arrays; leave them unchanged. Helpers of your own are welcome.
# From scratch: answers must not call sklearn or scipy.stats.entropy, except for sklearn.base,
# sklearn.exceptions, sklearn.utils.
"""Decision trees (CART): split the rows in two, again and again, until each part is simple.

A split (feature, threshold) sends the rows with X[:, feature] <= threshold left, and the others
right. It is allowed if each side gets at least `min_samples_leaf` rows. On n rows its gain is

    impurity(y) - n_left / n * impurity(y_left) - n_right / n * impurity(y_right).

Of splits whose gains are equal up to rounding, any may be taken.

Both estimators keep their tree in `root_`, a `Node`, and the checks read it. A query goes down
the tree by the splits and takes the `value` of its leaf. The root has depth 0 and holds all the
training rows. Each node is grown from its own rows in three steps.

1. Stop. The node is a leaf if its targets are all equal, if its depth is `max_depth` (None sets
   no limit), or if it has fewer than `min_samples_split` rows. Compare the targets themselves:
   rounding can leave the variance of equal numbers above 0.
2. Choose the candidate columns. With `max_features=None` these are all p columns. Otherwise each
   node draws m of the p columns afresh, uniformly and without replacement. An integer
   `max_features` is m itself, a float f gives m = f * p, and "sqrt" gives m = sqrt(p), both
   rounded down but at least 1. If all those drawn are constant on the node's rows, go on drawing
   one more at a time until one is not, or none is left. Record every column drawn in the node's
   `candidates`, even if step 3 then makes it a leaf.
3. Split on the candidate columns: as `best_split` does if `splitter` is "best", and as
   `random_split` does if it is "random". Split even if the gain is 0. If no split is found, the
   node is a leaf.

If `ccp_alpha` is above 0, grow the same tree as for 0, and then prune it. To prune a node is to
make it a leaf. Of all the trees that pruning can give, keep the one with the lowest cost

    sum over its leaves of (n_samples / n * impurity + ccp_alpha),

where n is the number of training rows; of equally cheap trees, keep the smallest.

`random_state` is None or an integer. The same integer gives the same tree, and different integers
give independent draws. `fit` returns `self`, and a second `fit` forgets the first. Arrays may
hold integers. `min_samples_split` and `min_samples_leaf` are always whole numbers.
"""

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin


class Node:
    """One node of a tree. This class is given. A leaf is a node whose children are both None.

    Every node, leaf or not, describes the training rows that reach it: `n_samples` is their
    number and `impurity` their impurity. In a regressor `value` is their mean target. In a
    classifier it is the share of each class among them, shape (len(classes_),).

    >>> root = Node(value=2.0, impurity=1.0, n_samples=2)
    >>> root.feature, root.threshold = 0, 0.5
    >>> root.left, root.right = Node(1.0, 0.0, 1), Node(3.0, 0.0, 1)
    >>> root.is_leaf(), root.left.is_leaf()
    (False, True)
    """

    def __init__(self, value, impurity, n_samples):
        self.value = value
        self.impurity = impurity
        self.n_samples = n_samples
        self.candidates = None  # column numbers of X, in any order; needed only with max_features
        self.feature = None  # a column number of X
        self.threshold = None
        self.left = None
        self.right = None

    def is_leaf(self):
        return self.left is None and self.right is None


def gini(y):
    """1 - sum_k q_k^2, where q_k is the share of class k in y.

    y has shape (n,) with n >= 1. Labels may be any integers or strings.

    >>> float(gini(np.array(["a", "b", "b", "b"])))
    0.375
    """
    raise NotImplementedError


def entropy(y):
    """-sum_k q_k log2(q_k), in bits, over the classes that occur in y. y is as in `gini`.

    >>> float(entropy(np.array([7, 7, -1, 3])))
    1.5
    """
    raise NotImplementedError


def variance(y):
    """The mean of (y_i - mean(y))^2, for y of shape (n,) with n >= 1.

    It must stay accurate when the mean is far larger than the spread.

    >>> float(variance(np.array([1, 2, 6, 7])))
    6.5
    """
    raise NotImplementedError


def best_split(X, y, impurity, min_samples_leaf=1):
    """The allowed split of largest gain, as (feature, threshold, gain); None if none is allowed.

    X has shape (n, p) and y shape (n,). `impurity` is any function from a non-empty array of
    targets to a number. The thresholds to try in a column are the midpoints between its
    consecutive distinct values. A split of gain 0 is still a split.

    >>> X, y = np.array([[5, 1], [5, 2], [5, 4], [5, 8]]), np.array([0, 0, 0, 4])
    >>> [float(part) for part in best_split(X, y, np.var)]
    [1.0, 6.0, 3.0]
    >>> [float(part) for part in best_split(X, y, np.var, min_samples_leaf=2)]
    [1.0, 3.0, 1.0]
    """
    raise NotImplementedError


def random_split(X, y, impurity, rng, min_samples_leaf=1):
    """Like `best_split`, but each column offers just one threshold, drawn at random.

    Draw each column's threshold independently from `rng`, a NumPy Generator, uniformly between
    that column's smallest and largest value. Return the allowed one of largest gain, as
    (feature, threshold, gain). If none of those drawn is allowed, return None; do not draw again.

    >>> X, y = np.array([[5, 1], [5, 1], [5, 3], [5, 3]]), np.array([0, 0, 4, 4])
    >>> feature, threshold, gain = random_split(X, y, np.var, np.random.default_rng(0))
    >>> int(feature), bool(1 <= threshold < 3), float(gain)
    (1, True, 4.0)
    """
    raise NotImplementedError


class DecisionTreeClassifier(ClassifierMixin, BaseEstimator):
    """A tree whose impurity is `criterion`: "gini" or "entropy".

    >>> X, y = np.array([[1.0], [2.0], [4.0], [4.0]]), np.array(["c", "c", "b", "a"])
    >>> model = DecisionTreeClassifier().fit(X, y)
    >>> float(model.root_.threshold), model.root_.right.is_leaf()
    (3.0, True)
    >>> model.predict_proba(np.array([[3.0], [9.0]])).tolist()
    [[0.0, 0.0, 1.0], [0.5, 0.5, 0.0]]
    >>> model.predict(np.array([[3.0], [9.0]])).tolist()
    ['c', 'a']
    """

    def __init__(
        self,
        criterion="gini",
        splitter="best",
        max_depth=None,
        min_samples_split=2,
        min_samples_leaf=1,
        max_features=None,
        random_state=None,
        ccp_alpha=0.0,
    ):
        self.criterion = criterion
        self.splitter = splitter
        self.max_depth = max_depth
        self.min_samples_split = min_samples_split
        self.min_samples_leaf = min_samples_leaf
        self.max_features = max_features
        self.random_state = random_state
        self.ccp_alpha = ccp_alpha

    def fit(self, X, y):
        """Learn from X, shape (n, p), and y, shape (n,). Labels may be any integers or strings.

        Sets `classes_`, the distinct labels in sorted order, and `root_`.
        """
        raise NotImplementedError

    def predict_proba(self, X):
        """The class shares in each query's leaf, shape (len(X), len(classes_))."""
        raise NotImplementedError

    def predict(self, X):
        """The leaf's most common label, shape (len(X),). A tie goes to the smallest label."""
        raise NotImplementedError


class DecisionTreeRegressor(RegressorMixin, BaseEstimator):
    """A tree whose impurity is the variance.

    >>> X, y = np.array([[1], [2], [3], [4]]), np.array([0, 1, 10, 11])
    >>> DecisionTreeRegressor().fit(X, y).predict(X).tolist()
    [0.0, 1.0, 10.0, 11.0]
    >>> DecisionTreeRegressor(ccp_alpha=0.2).fit(X, y).predict(X).tolist()
    [0.5, 0.5, 10.5, 10.5]
    """

    def __init__(
        self,
        splitter="best",
        max_depth=None,
        min_samples_split=2,
        min_samples_leaf=1,
        max_features=None,
        random_state=None,
        ccp_alpha=0.0,
    ):
        self.splitter = splitter
        self.max_depth = max_depth
        self.min_samples_split = min_samples_split
        self.min_samples_leaf = min_samples_leaf
        self.max_features = max_features
        self.random_state = random_state
        self.ccp_alpha = ccp_alpha

    def fit(self, X, y):
        """Learn from X, shape (n, p), and y, shape (n,). Sets `root_`."""
        raise NotImplementedError

    def predict(self, X):
        """The mean target in each query's leaf. Returns floats, shape (len(X),)."""
        raise NotImplementedError
