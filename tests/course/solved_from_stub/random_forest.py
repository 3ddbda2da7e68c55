import numpy as np
from joblib import Parallel, delayed
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def _r2(y, pred):
    ok = ~np.isnan(pred)
    y, pred = (y[ok], pred[ok])
    return 1 - np.sum((y - pred) ** 2) / np.sum((y - y.mean()) ** 2)


def _one_tree(kind, settings, bootstrap, seed, X, y):
    rng, n = (np.random.default_rng(seed), len(X))
    counts = rng.multinomial(n, np.ones(n) / n) if bootstrap else np.ones(n, dtype=int)
    tree = kind(random_state=rng.integers(2**32), **settings)
    return (tree.fit(X, y, sample_weight=counts), np.repeat(np.arange(n), counts))


def _grow(forest, kind, splitter, X, y):
    if forest.oob_score and (not forest.bootstrap):
        raise ValueError("oob_score needs bootstrap")
    settings = {k: getattr(forest, k) for k in ("max_features", "max_depth", "ccp_alpha")}
    settings["splitter"] = splitter
    seeds = np.random.SeedSequence(forest.random_state).spawn(forest.n_estimators)
    done = Parallel(forest.n_jobs)(
        delayed(_one_tree)(kind, settings, forest.bootstrap, seed, X, y) for seed in seeds
    )
    forest.estimators_ = [tree for tree, _ in done]
    forest.estimators_samples_ = [rows for _, rows in done]


def _oob(forest, outputs):
    outputs = np.array(outputs)
    for m, rows in enumerate(forest.estimators_samples_):
        outputs[m, rows] = np.nan
    return np.nanmean(outputs, axis=0)


class RandomForestRegressor(RegressorMixin, BaseEstimator):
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

    def fit(self, X, y):
        return self._fit(X, y, "best")

    def _fit(self, X, y, splitter):
        _grow(self, DecisionTreeRegressor, splitter, X, y)
        if self.oob_score:
            self.oob_prediction_ = _oob(self, [tree.predict(X) for tree in self.estimators_])
            self.oob_score_ = _r2(y, self.oob_prediction_)
        return self

    def predict(self, X):
        return np.mean([tree.predict(X) for tree in self.estimators_], axis=0)


class RandomForestClassifier(ClassifierMixin, BaseEstimator):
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

    def fit(self, X, y):
        return self._fit(X, y, "best")

    def _fit(self, X, y, splitter):
        self.classes_, codes = np.unique(y, return_inverse=True)
        _grow(self, DecisionTreeClassifier, splitter, X, codes)
        if self.oob_score:
            P = _oob(self, [tree.predict_proba(X) for tree in self.estimators_])
            ok = ~np.isnan(P[:, 0])
            self.oob_decision_function_ = P
            self.oob_score_ = np.mean(P[ok].argmax(axis=1) == codes[ok])
        return self

    def predict_proba(self, X):
        return np.mean([tree.predict_proba(X) for tree in self.estimators_], axis=0)

    def predict(self, X):
        return self.classes_[self.predict_proba(X).argmax(axis=1)]


class ExtraTreesRegressor(RandomForestRegressor):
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

    def fit(self, X, y):
        return self._fit(X, y, "random")


class ExtraTreesClassifier(RandomForestClassifier):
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

    def fit(self, X, y):
        return self._fit(X, y, "random")
