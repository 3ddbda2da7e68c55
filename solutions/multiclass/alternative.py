"""Plain loops; deep copies, rows grouped by class, and votes taken from predict."""

import copy

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin


class Reduction(ClassifierMixin, BaseEstimator):
    def __init__(self, estimator):
        self.estimator = estimator

    def train(self, negatives, positives):
        model = copy.deepcopy(self.estimator)
        model.fit(np.array(negatives + positives), [0] * len(negatives) + [1] * len(positives))
        return model


def rows_of(X, y, wanted):
    return [X[row] for row in range(len(X)) if y[row] in wanted]


class OneVsRestClassifier(Reduction):
    def fit(self, X, y):
        self.classes_ = sorted(set(y))
        self.estimators_ = []
        for label in self.classes_:
            rest = set(y) - {label}
            self.estimators_.append(self.train(rows_of(X, y, rest), rows_of(X, y, [label])))
        return self

    def decision_function(self, X):
        columns = [model.decision_function(X) for model in self.estimators_]
        return [[column[row] for column in columns] for row in range(len(X))]

    def predict(self, X):
        winners = []
        for scores in self.decision_function(X):
            winners.append(self.classes_[scores.index(max(scores))])
        return winners

    def predict_proba(self, X):
        shares = []
        for query in X:
            chances = [model.predict_proba([query])[0][1] for model in self.estimators_]
            shares.append([chance / sum(chances) for chance in chances])
        return shares


class OneVsOneClassifier(Reduction):
    def fit(self, X, y):
        self.classes_ = sorted(set(y))
        self.pairs_ = [(a, b) for a in self.classes_ for b in self.classes_ if a < b]
        self.estimators_ = [
            self.train(rows_of(X, y, [a]), rows_of(X, y, [b])) for a, b in self.pairs_
        ]
        return self

    def tally(self, query):
        votes, s = dict.fromkeys(self.classes_, 0), dict.fromkeys(self.classes_, 0.0)
        for (a, b), model in zip(self.pairs_, self.estimators_, strict=True):
            score = model.decision_function([query])[0]
            votes[b if model.predict([query])[0] == 1 else a] += 1
            s[a], s[b] = s[a] - score, s[b] + score
        return votes, s

    def decision_function(self, X):
        table = []
        for query in X:
            votes, s = self.tally(query)
            table.append([votes[c] + s[c] / (3 * abs(s[c]) + 3) for c in self.classes_])
        return table

    def predict(self, X):
        winners = []
        for query in X:
            votes, s = self.tally(query)
            ranks = [(votes[c], s[c]) for c in self.classes_]
            winners.append(self.classes_[ranks.index(max(ranks))])
        return winners
