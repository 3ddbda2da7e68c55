"""Read a forest's trees in one round trip, and stand in for joblib's workers."""

import copy

import joblib
import numpy as np
from joblib.parallel import BACKENDS, SequentialBackend


def each_tree(forest, attribute):
    return [getattr(tree, attribute) for tree in forest.estimators_]


def root_features(forest):
    return [tree.tree_.feature[0] for tree in forest.estimators_]


def root_thresholds(forest):
    return [tree.tree_.threshold[0] for tree in forest.estimators_]


def features_used(forest):
    """How many different features each tree splits on."""
    return [len(set(tree.tree_.feature[tree.tree_.feature >= 0])) for tree in forest.estimators_]


def leaf_sizes(forest, X):
    """For each tree and each row of X, the number of training rows in the row's leaf."""
    return [tree.tree_.weighted_n_node_samples[tree.apply(X)] for tree in forest.estimators_]


def tree_outputs(forest, method, X):
    return [getattr(tree, method)(X) for tree in forest.estimators_]


def changed_settings(forest):
    """The names of the trees' parameters that a forest has no reason to set, but did."""
    free = {"max_features", "max_depth", "ccp_alpha", "random_state", "splitter"}
    changed = set()
    for tree in forest.estimators_:
        defaults = type(tree)().get_params()
        changed |= {name for name, value in defaults.items() if getattr(tree, name) != value}
    return ", ".join(sorted(changed - free))


class Threads(SequentialBackend):
    def effective_n_jobs(self, n_jobs):
        return 4 if n_jobs and n_jobs < 0 else n_jobs or 1


class Processes(Threads):
    uses_threads = supports_sharedmem = False


def fit_as_if_parallel(forest, X, y):
    """Fit with the jobs in reverse order and, unless threads were asked for, on copies.

    The grader cannot start workers, and real ones would not be repeatable. Returns the n_jobs of
    each Parallel that was given a job.
    """
    requested = []

    def run(parallel, jobs):
        jobs = list(jobs)
        requested.extend([parallel.n_jobs] * bool(jobs))
        order = 1 if parallel.n_jobs in (None, 1) else -1
        if order == -1 and isinstance(getattr(parallel, "_backend", None), Processes):
            jobs = [copy.deepcopy(job) for job in jobs]
        results = [function(*args, **kwargs) for function, args, kwargs in jobs[::order]]
        if parallel.return_as == "generator_unordered":
            return iter(results)
        return results[::order] if parallel.return_as == "list" else iter(results[::order])

    backends, call = dict(BACKENDS), joblib.Parallel.__call__
    BACKENDS.update(loky=Processes, multiprocessing=Processes, threading=Threads)
    joblib.Parallel.__call__ = run
    try:
        forest.fit(X, y)
    finally:
        BACKENDS.update(backends)
        joblib.Parallel.__call__ = call
    return np.array([n_jobs or 1 for n_jobs in requested], dtype=int)
