"""Plain loops and Python's own generator; sorted draws; members see positions, not labels."""

import copy
import math
import random

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def bootstrap_indices(n, rng):
    return sorted(int(n * rng.random()) for _ in range(n))


def oob_indices(n, rows):
    return [i for i in range(n) if i not in rows]


def how_many(amount, total):
    if amount is None:
        return total
    if isinstance(amount, int):
        return amount
    return max(math.floor(amount * total), 1)


def pick(total, count, replace, source):
    if replace:
        return sorted(source.choices(range(total), k=count))
    return sorted(source.sample(range(total), count))


class Bagging(BaseEstimator):
    def __init__(
        self,
        estimator=None,
        n_estimators=10,
        max_samples=None,
        max_features=1.0,
        bootstrap=True,
        bootstrap_features=False,
        oob_score=False,
        random_state=None,
    ):
        self.estimator = estimator
        self.n_estimators = n_estimators
        self.max_samples = max_samples
        self.max_features = max_features
        self.bootstrap = bootstrap
        self.bootstrap_features = bootstrap_features
        self.oob_score = oob_score
        self.random_state = random_state

    def fit_members(self, X, y, tree):
        if self.oob_score and not self.bootstrap:
            raise ValueError("no rows are out of bag")
        source = random.Random(self.random_state)
        n, p = X.shape
        n_rows, n_columns = how_many(self.max_samples, n), how_many(self.max_features, p)
        self.estimators_features_ = [
            pick(p, n_columns, self.bootstrap_features, source) for _ in range(self.n_estimators)
        ]
        self.estimators_samples_ = [
            pick(n, n_rows, self.bootstrap, source) for _ in range(self.n_estimators)
        ]
        self.estimators_ = []
        for rows, columns in zip(self.estimators_samples_, self.estimators_features_, strict=True):
            member = tree() if self.estimator is None else copy.deepcopy(self.estimator)
            if hasattr(member, "random_state"):
                member.random_state = source.randrange(1000)
            member.fit(X[np.ix_(rows, columns)], y[rows])
            self.estimators_.append(member)

    def mean_answer(self, row, members):
        total = 0.0
        for m in members:
            total = total + self.answer(self.estimators_[m], row[self.estimators_features_[m]])
        return total / len(members)

    def mean_answers(self, X):
        return [self.mean_answer(row, range(self.n_estimators)) for row in X]

    def oob_answers(self, X):
        answers = {}
        for i, row in enumerate(X):
            members = [m for m, rows in enumerate(self.estimators_samples_) if i not in rows]
            if members:
                answers[i] = self.mean_answer(row, members)
        return answers


class BaggingRegressor(RegressorMixin, Bagging):
    def answer(self, member, row):
        return member.predict(row[None])[0]

    def fit(self, X, y):
        self.fit_members(X, y, DecisionTreeRegressor)
        if self.oob_score:
            answers = self.oob_answers(X)
            self.oob_prediction_ = [answers.get(i, math.nan) for i in range(len(X))]
            mean = sum(y[i] for i in answers) / len(answers)
            residual = sum((y[i] - answer) ** 2 for i, answer in answers.items())
            self.oob_score_ = 1 - residual / sum((y[i] - mean) ** 2 for i in answers)
        return self

    def predict(self, X):
        return self.mean_answers(X)


class BaggingClassifier(ClassifierMixin, Bagging):
    def answer(self, member, row):
        shares = np.zeros(len(self.classes_))
        if hasattr(member, "predict_proba"):
            shares[member.classes_] = member.predict_proba(row[None])[0]
        else:
            shares[member.predict(row[None])[0]] = 1
        return shares

    def fit(self, X, y):
        self.classes_ = sorted(set(y))
        codes = np.array([self.classes_.index(label) for label in y])
        self.fit_members(X, codes, DecisionTreeClassifier)
        if self.oob_score:
            answers = self.oob_answers(X)
            blank = [math.nan] * len(self.classes_)
            self.oob_decision_function_ = [answers.get(i, blank) for i in range(len(X))]
            hits = [np.argmax(shares) == codes[i] for i, shares in answers.items()]
            self.oob_score_ = sum(hits) / len(hits)
        return self

    def predict_proba(self, X):
        return self.mean_answers(X)

    def predict(self, X):
        return [self.classes_[np.argmax(shares)] for shares in self.mean_answers(X)]
