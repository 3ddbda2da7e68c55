"""What the checks hand to student code, and loops that would take many round trips."""

from collections import Counter

import numpy as np


def error_rate(y):
    """An impurity: the share of labels that differ from the most common one."""
    return 1 - max(Counter(np.asarray(y).tolist()).values(), default=0) / max(len(y), 1)


def random_splits(module, times, X, y, rng, min_samples_leaf=1):
    """The results of calling random_split again and again with one generator."""
    return [module.random_split(X, y, error_rate, rng, min_samples_leaf) for _ in range(times)]


def roots(model, X, y, seeds):
    """The model's root after a fit with each seed, as (candidates, threshold)."""
    found = []
    for seed in seeds:
        model.random_state = seed
        model.fit(X, y)
        candidates = model.root_.candidates
        found.append((None if candidates is None else list(candidates), model.root_.threshold))
    return found
