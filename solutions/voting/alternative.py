"""Plain loops and dictionaries, one row at a time, with the weights scaled to add up to 1."""

from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin, clone


class Committee(BaseEstimator):
    def fit(self, X, y):
        self.classes_ = sorted(set(y))
        self.estimators_ = []
        for pair in self.estimators:
            member = clone(pair[1])
            member.fit(X, y)
            self.estimators_.append(member)
        return self

    def voices(self):
        weights = [1] * len(self.estimators) if self.weights is None else self.weights
        shares = [weight / sum(weights) for weight in weights]
        return zip(self.estimators_, shares, strict=True)


class VotingClassifier(ClassifierMixin, Committee):
    def __init__(self, estimators, voting="hard", weights=None):
        self.estimators = estimators
        self.voting = voting
        self.weights = weights

    def ballot(self, row):
        totals = dict.fromkeys(self.classes_, 0)
        for member, share in self.voices():
            totals[member.predict(row[None])[0]] += share
        return totals

    def beliefs(self, row):
        totals = dict.fromkeys(self.classes_, 0)
        for member, weight in self.voices():
            for k, probability in enumerate(member.predict_proba(row[None])[0]):
                totals[member.classes_[k]] += weight * probability
        return totals

    def predict_proba(self, X):
        return [list(self.beliefs(row).values()) for row in X]

    def predict(self, X):
        winners = []
        for row in X:
            totals = self.ballot(row) if self.voting == "hard" else self.beliefs(row)
            winners.append(max(totals, key=totals.get))
        return winners


class VotingRegressor(RegressorMixin, Committee):
    def __init__(self, estimators, weights=None):
        self.estimators = estimators
        self.weights = weights

    def predict(self, X):
        means = []
        for row in X:
            means.append(sum(part * m.predict(row[None])[0] for m, part in self.voices()))
        return means
