# Run `mlkata check feature_importance` to see how far you are.
# Arrays arrive as NumPy arrays; leave them unchanged. Helpers of your own are welcome.
# From scratch: answers must not call sklearn, except for sklearn.base, sklearn.exceptions,
# sklearn.utils.
"""Feature importance: four ways to ask which columns a fitted model relies on.

Nothing here fits or changes the model that it is given. Arrays may hold integers.
"""

import itertools
import math

import numpy as np
from sklearn.utils import Bunch


def tree_importances(tree):
    """Each column's share of the impurity that a fitted scikit-learn tree removes, shape (p,).

    p is `tree.n_features_in_`. `tree.tree_` has these arrays, with one entry for each node:

        children_left, children_right   the children's node numbers; -1 in a leaf
        feature                         the column of the split; negative in a leaf
        impurity                        the impurity I of the node's training rows
        weighted_n_node_samples         their total weight N; a row drawn twice counts twice

    Node 0 is the root. A split removes N * I - N_left * I_left - N_right * I_right. Add this up
    for each column, and divide by the total; if the total is 0, return zeros. The checks pass a
    stand-in for the tree, with the attributes above but no methods or `feature_importances_`.

    >>> from sklearn.tree import DecisionTreeRegressor
    >>> X = np.array([[0, 0, 5], [0, 1, 5], [1, 0, 5], [1, 1, 5]])
    >>> tree = DecisionTreeRegressor().fit(X, 2 * X[:, 0] + X[:, 1])
    >>> tree_importances(tree).round(2).tolist()
    [0.8, 0.2, 0.0]
    """
    raise NotImplementedError


def forest_importances(forest):
    """The mean of `tree_importances` over the trees in `forest.estimators_`, shape (p,).

    Leave out any tree whose importances are all 0. If that is every tree, return zeros. The forest
    is a stand-in too, with `estimators_` and `n_features_in_`.

    >>> from sklearn.ensemble import RandomForestRegressor
    >>> X = np.array([[0, 5], [1, 5], [2, 5]])
    >>> forest_importances(RandomForestRegressor(20, random_state=0).fit(X, X[:, 0])).tolist()
    [1.0, 0.0]
    """
    raise NotImplementedError


def permutation_importance(estimator, X, y, scoring=None, n_repeats=5, random_state=None):
    """How much a fitted estimator's score drops when one column of X is shuffled.

    X has shape (n, p) and y shape (n,). The score is `estimator.score(X, y)`, or, if `scoring` is
    a function, `scoring(estimator, X, y)`. Returns a `Bunch` with these entries:

        importances        shape (p, n_repeats): the score on X, minus the score on X with
                           column j alone shuffled; it can be negative
        importances_mean   shape (p,): the mean over the repeats
        importances_std    shape (p,): their standard deviation, dividing by n_repeats

    Each repeat shuffles afresh, with all n! orders equally likely. Different columns may use the
    same orders. `random_state` is None or an integer. The same integer gives the same result, and
    different integers give independent shuffles.

    >>> from sklearn.linear_model import LinearRegression
    >>> X = np.column_stack([np.arange(30), np.ones(30)])
    >>> model = LinearRegression().fit(X, X[:, 0])
    >>> result = permutation_importance(model, X, X[:, 0], random_state=0)
    >>> result.importances.shape, (result.importances_mean > 1).tolist()
    ((2, 5), [True, False])
    """

    raise NotImplementedError


def shapley_values(predict, x, background):
    """Each column's exact Shapley value for the prediction at x, shape (p,).

    `predict` maps rows, shape (m, p), to numbers, shape (m,). x has shape (p,), with p at most 5,
    and `background` has shape (n, p). For a set S of columns, overwrite those columns of every
    background row with the values of x, and let v(S) be the mean prediction for these n rows. The
    value of column j is the sum, over all sets S without j, the empty one included, of

        |S|! (p - |S| - 1)! / p! * (v(S with j) - v(S)).

    >>> def predict(X):
    ...     return X[:, 0] * X[:, 1] + X[:, 2]
    >>> background = np.array([[0, 0, 1], [0, 0, 3]])
    >>> shapley_values(predict, np.array([2, 3, 1]), background).round(2).tolist()
    [3.0, 3.0, -1.0]
    """
    raise NotImplementedError


def local_surrogate(predict, x, samples, width=1.0):
    """The linear model that best imitates `predict` near x, as (w, b).

    `predict` and x are as in `shapley_values`, for any p. `samples` has shape (n, p). `width` is
    a positive number, or one for each column, shape (p,). A row z of `samples` has the weight

        k(z) = exp(-1/2 * sum_j ((z_j - x_j) / width_j)^2).

    The slopes w, shape (p,), and the number b minimise the sum over the samples of

        k(z) * (predict(z) - b - w . (z - x))^2.

    So b is the surrogate's value at x. There are always enough samples near x for a unique answer.

    >>> samples = np.array([[2.0], [3.0], [4.0], [50.0]])
    >>> w, b = local_surrogate(lambda X: X[:, 0] ** 2, np.array([3.0]), samples)
    >>> w.round(2).tolist(), round(float(b), 2)
    ([6.0], 9.55)
    """
    raise NotImplementedError
