"""A model to explain, a second way to score it, and a look at a result where it is made."""

import numpy as np


class Polynomial:
    """A fitted model. {(0,): 2, (1, 1, 2): 3} predicts 2 x0 + 3 x1 x1 x2."""

    def __init__(self, terms):
        self.terms = terms

    def predict(self, X):
        X = np.asarray(X, dtype=float)
        if X.ndim != 2:
            raise ValueError(f"predict takes rows, shape (m, p), but was given shape {X.shape}")
        return sum(factor * X[:, list(term)].prod(axis=1) for term, factor in self.terms.items())

    __call__ = predict

    def score(self, X, y):
        """10 minus the mean squared error."""
        return 10 - float(np.mean((self.predict(X) - y) ** 2))

    def __repr__(self):
        terms = ("".join([f"{f:g}", *(f" x{j}" for j in term)]) for term, f in self.terms.items())
        return f"<{' + '.join(terms).replace('+ -', '- ')}>"


def agreement(estimator, X, y):
    """A scoring function: the inner product of the predictions and the targets."""
    return float(estimator.predict(X) @ y)


def gives_attributes(module, estimator, X, y):
    """Whether the result of permutation_importance has its entries as attributes."""
    return hasattr(module.permutation_importance(estimator, X, y), "importances")
