import numpy as np
from scipy.special import expit
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.tree import DecisionTreeRegressor


class GradientBoostingRegressor(RegressorMixin, BaseEstimator):
    def __init__(self, learning_rate=0.1, n_estimators=100, max_depth=3, random_state=None):
        self.learning_rate = learning_rate
        self.n_estimators = n_estimators
        self.max_depth = max_depth
        self.random_state = random_state

    def fit(self, X, y):
        rng = np.random.default_rng(self.random_state)
        self.start = y.mean()
        self.estimators_ = []
        residuals = y - self.start
        for _ in range(self.n_estimators):
            tree = DecisionTreeRegressor(
                max_depth=self.max_depth, random_state=rng.integers(10**6)
            ).fit(X, residuals)
            residuals -= self.learning_rate * tree.predict(X)
            self.estimators_.append(tree)
        return self

    def predict(self, X):
        return self.start + self.learning_rate * sum(t.predict(X) for t in self.estimators_)

    def staged_predict(self, X):
        steps = [self.learning_rate * tree.predict(X) for tree in self.estimators_]
        return list(self.start + np.cumsum(steps, axis=0))


def prior_log_odds(y):
    return np.log(np.sum(y == 1)) - np.log(np.sum(y == 0))


def pseudo_residuals(y, scores):
    return np.where(y == 1, expit(-scores), -expit(scores))


def leaf_values(leaves, y, proba, n_nodes):
    values = np.zeros(n_nodes)
    for node in set(leaves):
        p = proba[leaves == node]
        bottom = np.sum(p - p**2)
        if bottom != 0:
            values[node] = (y[leaves == node].sum() - p.sum()) / bottom
    return values


class GradientBoostingClassifier(ClassifierMixin, BaseEstimator):
    def __init__(self, learning_rate=0.1, n_estimators=100, max_depth=3, random_state=None):
        self.learning_rate = learning_rate
        self.n_estimators = n_estimators
        self.max_depth = max_depth
        self.random_state = random_state

    def fit(self, X, y):
        self.classes_ = np.unique(y)
        if len(self.classes_) != 2:
            raise ValueError("need two classes")
        y = (y == self.classes_[1]).astype(int)
        self.start = prior_log_odds(y)
        scores = np.full(len(y), self.start)
        self.estimators_, self.values = [], []
        for _ in range(self.n_estimators):
            tree = DecisionTreeRegressor(max_depth=self.max_depth, random_state=self.random_state)
            tree.fit(X, pseudo_residuals(y, scores))
            leaves = tree.apply(X)
            values = leaf_values(leaves, y, expit(scores), tree.tree_.node_count)
            scores += self.learning_rate * values[leaves]
            self.estimators_.append(tree)
            self.values.append(values)
        return self

    def decision_function(self, X):
        return list(self.staged_decision_function(X))[-1]

    def predict_proba(self, X):
        scores = self.decision_function(X)
        return np.array([expit(-scores), expit(scores)]).T

    def predict(self, X):
        return np.array([self.classes_[int(s >= 0)] for s in self.decision_function(X)])

    def staged_decision_function(self, X):
        scores = self.start
        for tree, values in zip(self.estimators_, self.values, strict=False):
            scores = scores + self.learning_rate * values[tree.apply(X)]
            yield scores
