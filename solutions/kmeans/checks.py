import itertools

import numpy as np
from hypothesis.strategies import sampled_from

from grader.checks import assert_binomial, baseline, check, generators, indices


@baseline
def chances_of_third(X):
    """The probability that k-means++ draws each row third."""
    squares = ((X[:, None] - X) ** 2).sum(axis=2)
    chances = np.zeros(len(X))
    for first, second in itertools.permutations(range(len(X)), 2):
        weights = np.minimum(squares[first], squares[second])
        chances += squares[first, second] / squares[first].sum() * weights / weights.sum()
    return chances / len(X)


@check(
    "kmeans_plusplus",
    rng=generators,
    scale=sampled_from([0.01, 100.0]),
    cases=2,
    hint="Every draw after the first follows one rule: squared distance to the nearest centre.",
)
def third_centre(student, rng, scale):
    """draws the third centre with the right chances, in any unit of length"""
    X = scale * np.repeat([[0.0], [1.0], [4.0], [12.0]], [6, 4, 1, 2], axis=0)
    drawn = student.support.drawn_indices(student, X, 3, rng.choice(2**31 - 1, 300, replace=False))
    third = indices(drawn, len(X), (300, 3))[:, 2]
    assert_binomial(np.bincount(third, minlength=len(X)), 300, chances_of_third(X))
