"""Data for checks. Hypothesis draws a shape, a regime and a seed; NumPy builds the arrays."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from hypothesis import strategies as st

from grader.checks.define import Inputs

Range = tuple[int, int]
COMMON_REGIMES = ("plain", "uncentred", "scaled", "integer")
LABEL_KINDS = ("from_zero", "gaps", "negative", "strings")
# Unequal lengths expose a fixed-width string array; the order is NumPy's.
WORDS = np.array(
    ["ant", "bee", "caterpillar", "dog", "eel", "flamingo", "gnu", "heron", "ibis", "jay"]
)

seeds = st.integers(0, 2**31 - 1)
generators = seeds.map(np.random.default_rng)


def class_labels(count: int, kinds: Sequence[str] = LABEL_KINDS) -> st.SearchStrategy[np.ndarray]:
    """`count` distinct labels, in sorted order."""
    return st.sampled_from(kinds).map(functools.partial(_labels, count))


@st.composite
def matrix(
    draw: st.DrawFn,
    rows: Range = (4, 30),
    features: Range = (1, 5),
    regimes: Sequence[str] = COMMON_REGIMES,
    new_rows: int = 6,
) -> Inputs:
    """X, and further rows X_new from the same distribution."""
    n, p, rng = draw(st.integers(*rows)), draw(st.integers(*features)), draw(generators)
    X = _distort(rng.normal(size=(n + new_rows, p)), draw(st.sampled_from(regimes)), rng)
    return {"X": X[:n], "X_new": X[n:]}


@st.composite
def regression(
    draw: st.DrawFn,
    rows: Range = (8, 40),
    features: Range = (1, 5),
    regimes: Sequence[str] = COMMON_REGIMES,
    noise: float = 0.5,
    new_rows: int = 6,
) -> Inputs:
    """X, y, X_new and y_new: a noisy linear target with an intercept, at times integer-typed."""
    n, p, rng = draw(st.integers(*rows)), draw(st.integers(*features)), draw(generators)
    standard = rng.normal(size=(n + new_rows, p))
    weights = rng.uniform(0.5, 3, p) * rng.choice([-1, 1], p)
    offset = rng.uniform(2, 6) * rng.choice([-1, 1])
    y = standard @ weights + offset + noise * rng.normal(size=n + new_rows)
    if draw(st.integers(0, 2)) == 2:
        y = np.round(3 * y).astype(int)
    X = _distort(standard, draw(st.sampled_from(regimes)), rng)
    return {"X": X[:n], "y": y[:n], "X_new": X[n:], "y_new": y[n:]}


@st.composite
def classification(
    draw: st.DrawFn,
    rows: Range = (12, 40),
    features: Range = (1, 4),
    classes: Range = (2, 4),
    regimes: Sequence[str] = COMMON_REGIMES,
    kinds: Sequence[str] = LABEL_KINDS,
    separation: float = 1.0,
    min_per_class: int = 2,
    new_rows: int = 8,
) -> Inputs:
    """X, y, X_new and y_new: overlapping Gaussian classes of unequal size, in shuffled order."""
    k, p, rng = draw(st.integers(*classes)), draw(st.integers(*features)), draw(generators)
    n = max(draw(st.integers(*rows)), k * min_per_class)
    shares = rng.dirichlet(np.full(k, 3.0))
    codes = rng.choice(k, n + new_rows, p=shares)
    codes[: k * min_per_class] = np.arange(k * min_per_class) % k
    rng.shuffle(codes[:n])
    standard = separation * rng.normal(size=(k, p))[codes] + rng.normal(size=(len(codes), p))
    X = _distort(standard, draw(st.sampled_from(regimes)), rng)
    y = draw(class_labels(k, kinds))[codes]
    return {"X": X[:n], "y": y[:n], "X_new": X[n:], "y_new": y[n:]}


def dataset(
    *names: str, rows: int = 100, new_rows: int = 30, standardise: bool = False
) -> st.SearchStrategy[Inputs]:
    """X, y, X_new and y_new: random rows of one of scikit-learn's bundled data sets."""
    from sklearn import datasets  # not during a draw, where Hypothesis objects to its use of random

    def sample(name: str, rng: np.random.Generator) -> Inputs:
        X, y = _loaded(getattr(datasets, f"load_{name}"))
        order = rng.permutation(len(X))
        train, new = order[new_rows:][:rows], order[:new_rows]
        if standardise:
            spread = X[train].std(axis=0)
            X = (X - X[train].mean(axis=0)) / np.where(spread > 0, spread, 1)
        return {"X": X[train], "y": y[train], "X_new": X[new], "y_new": y[new]}

    return st.builds(sample, st.sampled_from(names), generators)


@functools.cache
def _loaded(load: Callable[..., Any]) -> Any:
    return load(return_X_y=True)


def _labels(count: int, kind: str) -> np.ndarray:
    codes = np.arange(count)
    if kind == "strings":
        return WORDS[codes]
    return {"from_zero": codes, "gaps": 3 + codes * (codes + 4), "negative": 2 * codes - 1}[kind]


def _distort(X: np.ndarray, regime: str, rng: np.random.Generator) -> np.ndarray:
    p = X.shape[1]
    match regime:
        case "plain":
            return X
        case "uncentred":
            return X + rng.uniform(2, 5, p) * rng.choice([-1, 1], p)
        case "scaled":
            return X * 10.0 ** rng.uniform(-1, 1, p)
        case "extreme":
            return (X + rng.uniform(-3, 3, p)) * 10.0 ** rng.uniform(-2, 3, p)
        case "integer":  # many ties, and an integer dtype
            return np.round(2 * X).astype(int)
        case "grid":  # exact in float32, with exact midpoints
            return np.round(16 * X) / 16
        case "constant":
            return np.insert(X, rng.integers(p + 1), rng.choice([0.0, 1.5, -4.0]), axis=1)
        case "collinear":
            return np.column_stack([X, 2 * X[:, 0]])
    raise ValueError(f"unknown regime {regime!r}")
