import math

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, clone
from sklearn.tree import DecisionTreeClassifier


def weighted_error(y_true, y_pred, sample_weight):
    wrong = sum(w for a, b, w in zip(y_true, y_pred, sample_weight, strict=False) if a != b)
    return wrong / sum(sample_weight)


def learner_weight(error, n_classes, learning_rate=1.0):
    return learning_rate * math.log((1 / error - 1) * (n_classes - 1))


def reweight(sample_weight, missed, alpha):
    weights = sample_weight.astype(float)
    weights[missed] *= math.exp(alpha)
    return weights / weights.sum()


class AdaBoostClassifier(ClassifierMixin, BaseEstimator):
    def __init__(self, estimator=None, n_estimators=50, learning_rate=1.0, random_state=None):
        self.estimator = estimator
        self.n_estimators = n_estimators
        self.learning_rate = learning_rate
        self.random_state = random_state

    def fit(self, X, y):
        self.classes_ = np.array(sorted(set(y)))
        k = len(self.classes_)
        base = DecisionTreeClassifier(max_depth=1) if self.estimator is None else self.estimator
        self.estimators_, self.estimator_weights_, self.estimator_errors_ = [], [], []
        weights = np.ones(len(y)) / len(y)
        for _ in range(self.n_estimators):
            learner = clone(base)
            if self.random_state is not None and "random_state" in learner.get_params():
                learner.set_params(random_state=self.random_state)
            learner.fit(X, y, sample_weight=weights)
            guess = learner.predict(X)
            error = weighted_error(y, guess, weights)
            if error >= 1 - 1 / k:
                if not self.estimators_:
                    raise ValueError("no better than guessing")
                break
            alpha = 1 if error == 0 else learner_weight(error, k, self.learning_rate)
            self.estimators_.append(learner)
            self.estimator_weights_.append(alpha)
            self.estimator_errors_.append(error)
            if error == 0:
                break
            weights = reweight(weights, guess != y, alpha)
        return self

    def predict(self, X):
        return self.staged_predict(X)[-1]

    def staged_predict(self, X):
        votes = [{} for _ in X]
        stages = []
        for learner, alpha in zip(self.estimators_, self.estimator_weights_, strict=False):
            for tally, label in zip(votes, learner.predict(X), strict=False):
                tally[label] = tally.get(label, 0) + alpha
            stages.append(np.array([max(tally, key=tally.get) for tally in votes]))
        return stages
