import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin, clone
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def _r2(y, pred):
    ok = ~np.isnan(pred)
    y, pred = (y[ok], pred[ok])
    return 1 - np.sum((y - pred) ** 2) / np.sum((y - y.mean()) ** 2)


def _count(value, total):
    if value is None:
        return total
    if isinstance(value, int):
        return value
    return max(1, int(value * total))


def _fit_members(model, default, X, y):
    if model.oob_score and (not model.bootstrap):
        raise ValueError("oob_score needs bootstrap")
    rng = np.random.RandomState(model.random_state)
    n, p = X.shape
    model.estimators_, model.estimators_samples_, model.estimators_features_ = ([], [], [])
    for _ in range(model.n_estimators):
        member = clone(default if model.estimator is None else model.estimator)
        if "random_state" in member.get_params():
            member.set_params(random_state=rng.randint(2**32))
        k = _count(model.max_features, p)
        columns = np.sort(rng.choice(p, k, replace=model.bootstrap_features))[::-1]
        rows = np.sort(rng.choice(n, _count(model.max_samples, n), replace=model.bootstrap))
        member.fit(X[np.ix_(rows, columns)], y[rows])
        model.estimators_.append(member)
        model.estimators_samples_.append(rows)
        model.estimators_features_.append(columns)


def _oob(model, X, output):
    seen = [[] for _ in X]
    for m, rows in enumerate(model.estimators_samples_):
        out = oob_indices(len(X), rows)
        for i, value in zip(out, output(m, X[out]), strict=True):
            seen[i].append(value)
    blank = np.full(np.shape(value), np.nan)
    return np.array([np.mean(values, axis=0) if values else blank for values in seen])


def bootstrap_indices(n, rng):
    return np.array([int(rng.random() * n) for _ in range(n)])


def oob_indices(n, rows):
    return np.array(sorted(set(range(n)) - set(rows.tolist())), dtype=int)


class BaggingRegressor(RegressorMixin, BaseEstimator):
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

    def fit(self, X, y):
        _fit_members(self, DecisionTreeRegressor(), X, y)
        if self.oob_score:
            self.oob_prediction_ = _oob(self, X, self._one)
            self.oob_score_ = _r2(y, self.oob_prediction_)
        return self

    def _one(self, m, X):
        return self.estimators_[m].predict(X[:, self.estimators_features_[m]])

    def predict(self, X):
        return sum(self._one(m, X) for m in range(self.n_estimators)) / self.n_estimators


class BaggingClassifier(ClassifierMixin, BaseEstimator):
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

    def fit(self, X, y):
        self.classes_ = np.array(sorted(set(y.tolist())))
        _fit_members(self, DecisionTreeClassifier(), X, y)
        if self.oob_score:
            self.oob_decision_function_ = P = _oob(self, X, self._one)
            ok = ~np.isnan(P[:, 0])
            self.oob_score_ = np.mean(self.classes_[P[ok].argmax(axis=1)] == y[ok])
        return self

    def _one(self, m, X):
        member, X = (self.estimators_[m], X[:, self.estimators_features_[m]])
        if not hasattr(member, "predict_proba"):
            return (member.predict(X)[:, None] == self.classes_).astype(float)
        return member.predict_proba(X) @ (member.classes_[:, None] == self.classes_)

    def predict_proba(self, X):
        return sum(self._one(m, X) / self.n_estimators for m in range(self.n_estimators))

    def predict(self, X):
        return self.classes_[self.predict_proba(X).argmax(axis=1)]
