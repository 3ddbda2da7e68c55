"""Loops; a seed for each job, which draws its own sample; counts as weights; threads."""

import math
import random

import joblib
import numpy as np
from sklearn import tree as trees
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin


class Forest(BaseEstimator):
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

    def grow_one(self, position, seed, X, y):
        rows = list(range(len(X)))
        if self.bootstrap:
            rows = sorted(random.Random(seed).choices(rows, k=len(X)))
        tree = self.tree_class(random_state=seed, max_features=self.max_features)
        tree.max_depth = self.max_depth
        tree.ccp_alpha = self.ccp_alpha
        tree.fit(X, y, sample_weight=np.bincount(rows, minlength=len(X)))
        self.estimators_[position] = tree
        self.estimators_samples_[position] = rows

    def grow(self, X, y):
        if self.oob_score and not self.bootstrap:
            raise ValueError("no rows are out of bag")
        source = random.Random(self.random_state)
        seeds = source.sample(range(100_000), self.n_estimators)
        self.estimators_ = [None] * self.n_estimators
        self.estimators_samples_ = [None] * self.n_estimators
        jobs = [joblib.delayed(self.grow_one)(m, seed, X, y) for m, seed in enumerate(seeds)]
        with joblib.Parallel(self.n_jobs, require="sharedmem") as parallel:
            parallel(jobs)

    def mean_answers(self, X):
        total = 0.0
        for tree in self.estimators_:
            total = total + self.answers(tree, X)
        return total / self.n_estimators

    def oob_answers(self, X):
        collected = {}
        for tree, rows in zip(self.estimators_, self.estimators_samples_, strict=True):
            for i in range(len(X)):
                if i not in rows:
                    collected.setdefault(i, []).append(self.answers(tree, X[[i]])[0])
        return {i: sum(answers) / len(answers) for i, answers in collected.items()}


class RandomForestRegressor(RegressorMixin, Forest):
    tree_class = trees.DecisionTreeRegressor

    def answers(self, tree, X):
        return tree.predict(X)

    def fit(self, X, y):
        self.grow(X, y)
        if self.oob_score:
            answers = self.oob_answers(X)
            self.oob_prediction_ = [answers.get(i, math.nan) for i in range(len(X))]
            mean = sum(y[i] for i in answers) / len(answers)
            residual = sum((y[i] - answer) ** 2 for i, answer in answers.items())
            self.oob_score_ = 1 - residual / sum((y[i] - mean) ** 2 for i in answers)
        return self

    def predict(self, X):
        return self.mean_answers(X)


class RandomForestClassifier(ClassifierMixin, Forest):
    tree_class = trees.DecisionTreeClassifier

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

    def answers(self, tree, X):
        return tree.predict_proba(X)

    def fit(self, X, y):
        self.classes_ = sorted(set(y))
        codes = np.array([self.classes_.index(label) for label in y])
        self.grow(X, codes)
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


class ExtraTreesRegressor(RandomForestRegressor):
    tree_class = trees.ExtraTreeRegressor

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


class ExtraTreesClassifier(RandomForestClassifier):
    tree_class = trees.ExtraTreeClassifier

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
