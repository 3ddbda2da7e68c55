"""Plain loops; a new seed for every tree; the classifier writes its steps into the trees."""

import math
import random

from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.tree import DecisionTreeRegressor


def sigmoid(score):
    return (1 + math.tanh(score / 2)) / 2


def prior_log_odds(y):
    ones = sum(y)
    return math.log(ones) - math.log(len(y) - ones)


def pseudo_residuals(y, scores):
    return [label - sigmoid(score) for label, score in zip(y, scores, strict=True)]


def leaf_values(leaves, y, proba, n_nodes):
    values = []
    for node in range(n_nodes):
        rows = [i for i in range(len(y)) if leaves[i] == node]
        top = sum(y[i] - proba[i] for i in rows)
        bottom = sum(proba[i] - proba[i] ** 2 for i in rows)
        values.append(top / bottom if bottom > 0 else 0)
    return values


class Boosting(BaseEstimator):
    def __init__(self, learning_rate=0.1, n_estimators=100, max_depth=3, random_state=None):
        self.learning_rate = learning_rate
        self.n_estimators = n_estimators
        self.max_depth = max_depth
        self.random_state = random_state

    def boost(self, X, targets, start):
        self.first_ = start
        self.estimators_ = []
        dice = random.Random(self.random_state)
        current = [start] * len(X)
        for _ in range(self.n_estimators):
            tree = DecisionTreeRegressor(max_depth=self.max_depth)
            tree.random_state = dice.randrange(10**9)
            self.grow(tree, X, targets, current)
            self.estimators_.append(tree)
            for i, step in enumerate(tree.predict(X)):
                current[i] += self.learning_rate * step
        return self

    def history(self, X):
        totals, stages = [self.first_] * len(X), []
        for tree in self.estimators_:
            for i, step in enumerate(tree.predict(X)):
                totals[i] += step * self.learning_rate
            stages.append(list(totals))
        return stages


class GradientBoostingRegressor(RegressorMixin, Boosting):
    def grow(self, tree, X, y, current):
        tree.fit(X, [target - score for target, score in zip(y, current, strict=True)])

    def fit(self, X, y):
        return self.boost(X, y, sum(y) / len(y))

    def predict(self, X):
        return self.history(X)[-1]

    def staged_predict(self, X):
        return self.history(X)


class GradientBoostingClassifier(ClassifierMixin, Boosting):
    def grow(self, tree, X, ones, current):
        tree.fit(X, pseudo_residuals(ones, current))
        proba = [sigmoid(score) for score in current]
        tree.tree_.value[:, 0, 0] = leaf_values(tree.apply(X), ones, proba, tree.tree_.node_count)

    def fit(self, X, y):
        negative, positive = self.classes_ = sorted(set(y))
        ones = [0 if label == negative else 1 for label in y]
        return self.boost(X, ones, prior_log_odds(ones))

    def decision_function(self, X):
        return self.history(X)[-1]

    def predict_proba(self, X):
        return [[sigmoid(-score), sigmoid(score)] for score in self.decision_function(X)]

    def predict(self, X):
        return [self.classes_[int(score >= 0)] for score in self.decision_function(X)]

    def staged_decision_function(self, X):
        return iter(self.history(X))
