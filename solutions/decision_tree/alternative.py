"""Plain loops, breadth first. Ties go to the last split, and pruning cuts the weakest link."""

import math
import random
from collections import Counter

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin


class Node:
    def __init__(self, value, impurity, n_samples):
        self.value = value
        self.impurity = impurity
        self.n_samples = n_samples
        self.candidates = self.feature = self.threshold = self.left = self.right = None


def gini(y):
    return sum(count * (len(y) - count) for count in Counter(y).values()) / len(y) ** 2


def entropy(y):
    return sum(count * math.log(len(y) / count, 2) for count in Counter(y).values()) / len(y)


def variance(y):
    mean = sum(y) / len(y)
    return sum((target - mean) ** 2 for target in y) / len(y)


def try_split(X, y, impurity, feature, threshold, smallest, best):
    left = [y[i] for i in range(len(y)) if X[i][feature] <= threshold]
    right = [y[i] for i in range(len(y)) if X[i][feature] > threshold]
    if len(left) < smallest or len(right) < smallest:
        return best
    gain = impurity(y)
    for side in (left, right):
        gain -= len(side) / len(y) * impurity(np.array(side))
    if best is None or gain >= best[2] - 1e-12:
        return [feature, threshold, gain]
    return best


def best_split(X, y, impurity, min_samples_leaf=1):
    best = None
    for j in range(X.shape[1]):
        values = sorted(set(X[:, j]))
        for i in range(1, len(values)):
            threshold = values[i - 1] + (values[i] - values[i - 1]) / 2
            best = try_split(X, y, impurity, j, threshold, min_samples_leaf, best)
    return best


def random_split(X, y, impurity, rng, min_samples_leaf=1):
    best = None
    for j in reversed(range(X.shape[1])):
        low, high = min(X[:, j]), max(X[:, j])
        if low < high:
            drawn = high - rng.random() * (high - low)
            best = try_split(X, y, impurity, j, drawn, min_samples_leaf, best)
    return best


def descendants(node):
    if node.left is None:
        return [node]
    return [node, *descendants(node.left), *descendants(node.right)]


class Tree(BaseEstimator):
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

    def draw_columns(self, X, source):
        p = X.shape[1]
        if self.max_features is None:
            return range(p)
        count = self.max_features
        if count == "sqrt":
            count = math.isqrt(p)
        if isinstance(count, float):
            count = max(1, math.floor(count * p))
        columns = source.sample(range(p), count)
        while len(columns) < p and all(len(set(X[:, j])) == 1 for j in columns):
            columns.append(source.choice([j for j in range(p) if j not in columns]))
        return sorted(columns)

    def new_node(self, y):
        return Node(self.summary(y), self.measure(y), len(y))

    def fit(self, X, y):
        self.classes_ = sorted(set(y))
        source = random.Random(self.random_state)
        self.root_ = self.new_node(y)
        queue = [(self.root_, X, y, 0)]
        for node, rows, targets, depth in queue:
            if self.max_depth is not None and depth >= self.max_depth:
                continue
            if len(set(targets)) == 1 or len(targets) < self.min_samples_split:
                continue
            columns = self.draw_columns(rows, source)
            if self.max_features is not None:
                node.candidates = columns
            smallest = self.min_samples_leaf
            if self.splitter == "random":
                rng = np.random.default_rng(source.getrandbits(64))
                found = random_split(rows[:, columns], targets, self.measure, rng, smallest)
            else:
                found = best_split(rows[:, columns], targets, self.measure, smallest)
            if found is None:
                continue
            node.feature, node.threshold = columns[found[0]], found[1]
            right = rows[:, node.feature] > node.threshold
            node.left, node.right = self.new_node(targets[~right]), self.new_node(targets[right])
            queue.append((node.right, rows[right], targets[right], depth + 1))
            queue.append((node.left, rows[~right], targets[~right], depth + 1))
        if self.ccp_alpha:
            self.prune()
        return self

    def risk(self, node):
        return node.impurity * node.n_samples / self.root_.n_samples

    def strength(self, node):
        leaves = [other for other in descendants(node) if other.left is None]
        return (self.risk(node) - sum(map(self.risk, leaves))) / (len(leaves) - 1)

    def prune(self):
        while self.root_.left is not None:
            links = [node for node in descendants(self.root_) if node.left is not None]
            weakest = min(links, key=self.strength)
            if self.strength(weakest) > self.ccp_alpha:
                break
            weakest.left = weakest.right = weakest.feature = weakest.threshold = None

    def values(self, X):
        values = []
        for query in X:
            node = self.root_
            while node.left is not None:
                node = node.right if query[node.feature] > node.threshold else node.left
            values.append(node.value)
        return values


class DecisionTreeClassifier(ClassifierMixin, Tree):
    def measure(self, y):
        return {"gini": gini, "entropy": entropy}[self.criterion](y)

    def summary(self, y):
        return [list(y).count(label) / len(y) for label in self.classes_]

    def predict_proba(self, X):
        return self.values(X)

    def predict(self, X):
        return [self.classes_[shares.index(max(shares))] for shares in self.values(X)]


class DecisionTreeRegressor(RegressorMixin, Tree):
    def measure(self, y):
        return variance(y)

    def summary(self, y):
        return sum(y) / len(y)

    def predict(self, X):
        return self.values(X)
