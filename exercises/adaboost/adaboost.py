# Run `mlkata check adaboost` to see how far you are.
# Arrays arrive as NumPy arrays; leave them unchanged. Helpers of your own are welcome.
# From scratch: answers must not call sklearn, except for sklearn.base, sklearn.exceptions,
# sklearn.utils, sklearn.tree.
"""AdaBoost (SAMME): fit weak learners in turn, each attending to the rows the last one missed.

There are n rows and K >= 2 classes. Labels may be any integers or strings. The three functions
are the steps of one round, and `AdaBoostClassifier.fit` puts them in a loop.
"""

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, clone
from sklearn.tree import DecisionTreeClassifier


def weighted_error(y_true, y_pred, sample_weight):
    """The share of the total weight that lies on rows where y_pred differs from y_true.

    All three have shape (n,). The weights are positive, may be integers, and need not add up to 1.

    >>> float(weighted_error(np.array([5, 7, 7]), np.array([5, 5, 7]), np.array([1, 2, 5])))
    0.25
    """
    raise NotImplementedError


def learner_weight(error, n_classes, learning_rate=1.0):
    """The weight of a learner's vote: learning_rate * (log((1 - error) / error) + log(K - 1)).

    K is `n_classes`. `error` lies strictly between 0 and 1, and may be as small as 1e-15.

    >>> round(float(learner_weight(0.2, n_classes=3)), 4)  # log 8
    2.0794
    """
    raise NotImplementedError


def reweight(sample_weight, missed, alpha):
    """New weights: multiply those of the missed rows by exp(alpha), then scale all to add up to 1.

    `sample_weight` is as in `weighted_error`, and `missed` is a boolean array of the same shape.

    >>> reweight(np.array([1, 1, 2]), np.array([True, False, False]), np.log(5)).round(3)
    array([0.625, 0.125, 0.25 ])
    """
    raise NotImplementedError


class AdaBoostClassifier(ClassifierMixin, BaseEstimator):
    """Classify by the weighted vote of up to `n_estimators` learners.

    `estimator` is an unfitted classifier whose `fit` takes `sample_weight`. None stands for a
    stump, `DecisionTreeClassifier(max_depth=1)`. Leave it unchanged: fit copies made with `clone`.

    `random_state` is an integer or None. If it is an integer and the learner has a parameter of
    that name (see `get_params` and `set_params`), overwrite it on every copy: with a seed drawn
    from a generator made from `random_state`, or simply with `random_state` itself.

    >>> X, y = np.arange(6.0)[:, None], np.array(["a", "b", "b", "b", "a", "a"])
    >>> model = AdaBoostClassifier(n_estimators=3).fit(X, y)
    >>> np.round(model.estimator_errors_, 3).tolist()
    [0.167, 0.2, 0.188]
    >>> ["".join(stage) for stage in model.staged_predict(X)]
    ['bbbbaa', 'bbbbaa', 'abbbaa']
    >>> model.predict(np.array([[2.2]])).tolist()
    ['b']
    """

    def __init__(self, estimator=None, n_estimators=50, learning_rate=1.0, random_state=None):
        self.estimator = estimator
        self.n_estimators = n_estimators
        self.learning_rate = learning_rate
        self.random_state = random_state

    def fit(self, X, y):
        """Boost on X, shape (n, p), and y, shape (n,). Returns `self`; forgets any earlier fit.

        Every row starts with weight 1 / n. Each round fits one fresh copy of the learner to X and
        y as they are, with the current weights as `sample_weight`. It then finds that learner's
        `weighted_error` on X and its `learner_weight`, alpha, and calls `reweight` with alpha.

        Two kinds of learner end the fit early.

        - One that misses no row is kept, with error 0 and alpha 1, whatever the learning rate.
        - One whose error is 1 - 1 / K or more is no better than guessing, and is discarded. If
          it is the first, raise ValueError.

        Sets `classes_`, the distinct labels in sorted order, and three lists or arrays with one
        entry for each learner kept: `estimators_`, their alphas `estimator_weights_`, and
        `estimator_errors_`. (scikit-learn pads the last two to `n_estimators`. You may too.)
        """
        raise NotImplementedError

    def predict(self, X):
        """The label with the most votes, shape (len(X),). A tie may go either way.

        Each learner gives alpha votes to the label that it predicts.
        """
        raise NotImplementedError

    def staged_predict(self, X):
        """What `predict` would give with the first learner, the first two, and so on to all.

        Yield one new array for each learner kept, or return a list of them.
        """
        raise NotImplementedError
