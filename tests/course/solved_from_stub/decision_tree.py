from collections import Counter

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin


class Node:
    def __init__(self, value, impurity, n_samples):
        self.value = value
        self.impurity = impurity
        self.n_samples = n_samples
        self.candidates = None
        self.feature = None
        self.threshold = None
        self.left = None
        self.right = None

    def is_leaf(self):
        return self.left is None and self.right is None


def gini(y):
    return sum(c / len(y) * (1 - c / len(y)) for c in Counter(y.tolist()).values())


def entropy(y):
    q = np.array([np.mean(y == k) for k in set(y.tolist())])
    return np.sum(q * np.log(1 / q)) / np.log(2)


def variance(y):
    return np.mean((y - np.mean(y)) ** 2)


def best_split(X, y, impurity, min_samples_leaf=1):
    found = []
    for j in range(X.shape[1]):
        values = sorted(set(X[:, j].tolist()))
        for a, b in zip(values, values[1:], strict=False):
            found += _offer(X, y, impurity, j, a + (b - a) / 2, min_samples_leaf)
    return max(reversed(found), key=lambda s: s[2], default=None)


def random_split(X, y, impurity, rng, min_samples_leaf=1):
    low, high = (X.min(axis=0), X.max(axis=0))
    thresholds = high - rng.random(X.shape[1]) * (high - low)
    found = []
    for j, t in enumerate(thresholds):
        found += _offer(X, y, impurity, j, t, min_samples_leaf)
    return max(found, key=lambda s: s[2], default=None)


class DecisionTreeClassifier(ClassifierMixin, BaseEstimator):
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
        self.classes_ = np.array(sorted(set(y.tolist())))
        impurity = gini if self.criterion == "gini" else entropy
        self.root_ = _fit(self, X, y, impurity, lambda t: [np.mean(t == k) for k in self.classes_])
        return self

    def predict_proba(self, X):
        return np.array([_leaf(self.root_, x).value for x in X])

    def predict(self, X):
        return self.classes_[self.predict_proba(X).argmax(axis=1)]


class DecisionTreeRegressor(RegressorMixin, BaseEstimator):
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
        self.root_ = _fit(self, X, y, variance, np.mean)
        return self

    def predict(self, X):
        return np.array([_leaf(self.root_, x).value for x in X])


def _offer(X, y, impurity, j, t, min_leaf):
    left, right = (y[X[:, j] <= t], y[X[:, j] > t])
    if min(len(left), len(right)) < min_leaf:
        return []
    after = (len(left) * impurity(left) + len(right) * impurity(right)) / len(y)
    return [(j, t, impurity(y) - after)]


def _leaf(node, x):
    while not node.is_leaf():
        node = node.left if x[node.feature] <= node.threshold else node.right
    return node


def _fit(model, X, y, impurity, value):
    rng = np.random.default_rng(model.random_state)
    n, p = X.shape
    m = model.max_features
    if m == "sqrt":
        m = max(1, int(p**0.5))
    elif isinstance(m, float):
        m = max(1, int(m * p))
    root = Node(value(y), impurity(y), n)
    queue = [(root, X, y, 0)]
    while queue:
        node, A, t, depth = queue.pop(0)
        if len(set(t)) == 1 or depth == model.max_depth or len(t) < model.min_samples_split:
            continue
        columns = list(range(p))
        if m is not None:
            drawn = set(rng.choice(p, m, replace=False))
            while len(drawn) < p and all(len(set(A[:, j])) == 1 for j in drawn):
                drawn.add(rng.choice([j for j in range(p) if j not in drawn]))
            node.candidates = drawn
            columns = list(drawn)
        if model.splitter == "best":
            split = best_split(A[:, columns], t, impurity, model.min_samples_leaf)
        else:
            split = random_split(A[:, columns], t, impurity, rng, model.min_samples_leaf)
        if split is None:
            continue
        node.feature, node.threshold = (columns[split[0]], split[1])
        left = A[:, node.feature] <= node.threshold
        node.left, node.right = (Node(value(t[s]), impurity(t[s]), s.sum()) for s in (left, ~left))
        queue.append((node.right, A[~left], t[~left], depth + 1))
        queue.append((node.left, A[left], t[left], depth + 1))

    def links(node, found):
        own = node.n_samples / n * node.impurity
        if node.is_leaf():
            return (own, 1)
        (a, i), (b, j) = (links(node.left, found), links(node.right, found))
        found.append(((own - a - b) / (i + j - 1), node))
        return (a + b, i + j)

    while model.ccp_alpha > 0 and (not root.is_leaf()):
        found = []
        links(root, found)
        alpha, weakest = min(found, key=lambda pair: pair[0])
        if alpha > model.ccp_alpha:
            break
        weakest.left = weakest.right = None
    return root
