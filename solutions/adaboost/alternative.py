"""Plain loops; one seed for all learners; padded attributes; tied votes go to the last label."""

import copy
import math

from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.tree import DecisionTreeClassifier


def weighted_error(y_true, y_pred, sample_weight):
    lost = 0.0
    for truth, guess, weight in zip(y_true, y_pred, sample_weight, strict=True):
        if truth != guess:
            lost += weight
    return lost / sum(sample_weight)


def learner_weight(error, n_classes, learning_rate=1.0):
    odds = (1 - error) / error
    return math.log(odds * (n_classes - 1)) * learning_rate


def reweight(sample_weight, missed, alpha):
    """Lowering the rows that were right comes to the same, once the weights are rescaled."""
    changed = []
    for weight, wrong in zip(sample_weight, missed, strict=True):
        changed.append(weight if wrong else weight / math.exp(alpha))
    total = sum(changed)
    return [weight / total for weight in changed]


class AdaBoostClassifier(ClassifierMixin, BaseEstimator):
    def __init__(self, estimator=None, n_estimators=50, learning_rate=1.0, random_state=None):
        self.estimator = estimator
        self.n_estimators = n_estimators
        self.learning_rate = learning_rate
        self.random_state = random_state

    def new_learner(self):
        if self.estimator is None:
            learner = DecisionTreeClassifier(max_depth=1)
        else:
            learner = copy.deepcopy(self.estimator)
        if hasattr(learner, "random_state") and self.random_state is not None:
            learner.random_state = self.random_state
        return learner

    def fit(self, X, y):
        self.classes_ = sorted(set(y))
        k = len(self.classes_)
        self.estimators_ = []
        self.estimator_weights_ = [0.0] * self.n_estimators
        self.estimator_errors_ = [1.0] * self.n_estimators
        weights = [1 / len(y)] * len(y)
        for t in range(self.n_estimators):
            learner = self.new_learner()
            learner.fit(X, y, weights)
            guesses = learner.predict(X)
            error = weighted_error(y, guesses, weights)
            if error >= (k - 1) / k:
                if t == 0:
                    raise ValueError("too weak a learner")
                return self
            self.estimators_.append(learner)
            self.estimator_errors_[t] = error
            missed = [guess != truth for guess, truth in zip(guesses, y, strict=True)]
            if not any(missed):
                self.estimator_weights_[t] = 1
                return self
            self.estimator_weights_[t] = learner_weight(error, k, self.learning_rate)
            weights = reweight(weights, missed, self.estimator_weights_[t])
        return self

    def vote(self, X, count):
        tallies = [dict.fromkeys(reversed(self.classes_), 0.0) for _ in X]
        for t in range(count):
            for tally, label in zip(tallies, self.estimators_[t].predict(X), strict=True):
                tally[label] += self.estimator_weights_[t]
        return [max(tally, key=tally.get) for tally in tallies]

    def predict(self, X):
        return self.vote(X, len(self.estimators_))

    def staged_predict(self, X):
        return [self.vote(X, t + 1) for t in range(len(self.estimators_))]
