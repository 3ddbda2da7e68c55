# Run `mlkata check neural_network` to see how far you are.
# Arrays arrive as NumPy arrays; leave them unchanged. Helpers of your own are welcome.
# From scratch: answers must not call sklearn or scipy.special.softmax or
# scipy.special.log_softmax, except for sklearn.base, sklearn.exceptions, sklearn.utils.
"""A neural network: layers, backpropagation and gradient steps, written out in NumPy.

A network is two lists. Layer l has the weights `coefs[l]`, shape (inputs, outputs), and the
intercepts `intercepts[l]`, shape (outputs,). Every layer is dense, and each but the last is
followed by a ReLU. The last layer's outputs are the logits, one for each of the K classes, and
their softmax, exp(logit_k) / sum_j exp(logit_j), gives the probabilities.

In a backward pass, `grad` is the gradient of the loss with respect to the layer's output, and has
that output's shape. Each gradient returned has the shape of the thing it is taken with respect to.

X may hold integers. No function or method changes the arrays it is given: return new ones.
"""

from itertools import pairwise

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin


def dense_forward(X, W, b):
    """X W + b, shape (n, q), for X of shape (n, p), W of shape (p, q) and b of shape (q,).

    >>> dense_forward(np.array([[1, 2]]), np.array([[3.0], [4.0]]), np.array([0.5])).tolist()
    [[11.5]]
    """
    raise NotImplementedError


def dense_backward(X, W, grad):
    """The gradients with respect to X, W and b of a dense layer, as a tuple in that order.

    Apply the chain rule and no more: any averaging over the rows is already in `grad`.

    >>> X, W = np.array([[1.0, 2.0], [0.0, 1.0]]), np.array([[3.0], [4.0]])
    >>> [part.tolist() for part in dense_backward(X, W, np.array([[1.0], [2.0]]))]
    [[[3.0, 4.0], [6.0, 8.0]], [[1.0], [4.0]], [3.0]]
    """
    raise NotImplementedError


def relu_forward(Z):
    """max(z, 0) for each entry z of the matrix Z.

    >>> relu_forward(np.array([[-2.0, 0.5]])).tolist()
    [[0.0, 0.5]]
    """
    raise NotImplementedError


def relu_backward(Z, grad):
    """The gradient with respect to the ReLU's input Z. Take the slope at exactly 0 to be 0.

    >>> relu_backward(np.array([[-2.0, 0.0, 0.5]]), np.array([[7.0, 8.0, 9.0]])).tolist()
    [[0.0, 0.0, 9.0]]
    """
    raise NotImplementedError


def cross_entropy_forward(logits, y):
    """The mean, over the rows, of minus the natural log of the probability of the row's class.

    `logits` has shape (n, K). y has shape (n,) and holds column numbers, from 0 to K - 1; some may
    be absent. The result must be accurate for logits in the thousands, so clip no probability.

    >>> round(float(cross_entropy_forward(np.array([[0.0, 0.0]]), np.array([1]))), 4)
    0.6931
    >>> float(cross_entropy_forward(np.array([[3000.0, 1000.0]]), np.array([1])))
    2000.0
    """
    raise NotImplementedError


def cross_entropy_backward(logits, y):
    """The gradient of `cross_entropy_forward` with respect to the logits, however large they are.

    >>> cross_entropy_backward(np.zeros((2, 2)), np.array([1, 0])).round(2).tolist()
    [[0.25, -0.25], [-0.25, 0.25]]
    """
    raise NotImplementedError


def backpropagate(coefs, intercepts, X, y, alpha=0.0):
    """The loss of a network of one or more layers on the n rows of X, and its gradients.

    The loss is `cross_entropy_forward` of the logits and y, plus alpha / (2 n) times the sum of the
    squares of all the weights. Intercepts are not penalised.

    Returns `(loss, coef_grads, intercept_grads)`: a number, and two lists in the layers' order.

    >>> X, y = np.array([[2.0]]), np.array([0])
    >>> loss, coef_grads, intercept_grads = backpropagate([np.ones((1, 2))], [np.zeros(2)], X, y, 3)
    >>> round(float(loss), 4), coef_grads[0].round(2).tolist(), intercept_grads[0].round(2).tolist()
    (3.6931, [[2.0, 4.0]], [-0.5, 0.5])
    """
    raise NotImplementedError


def momentum_step(w, grad, velocity, learning_rate, momentum=0.9):
    """One step of gradient descent with momentum. Returns the new `(w, velocity)`.

    The velocity becomes momentum * velocity - learning_rate * grad, and w moves by that new
    velocity. The three arrays have the same shape, which may be any.

    >>> w, velocity = momentum_step(np.array([1.0]), np.array([4.0]), np.array([10.0]), 0.5)
    >>> w.tolist(), velocity.tolist()
    ([8.0], [7.0])
    """
    raise NotImplementedError


def adam_step(w, grad, m, v, t, learning_rate, beta_1=0.9, beta_2=0.999, epsilon=1e-8):
    """Step number t of Adam, counting from 1. Returns the new `(w, m, v)`.

    The four arrays have the same shape, which may be any. Entry by entry, and in this order:

        m <- beta_1 m + (1 - beta_1) grad
        v <- beta_2 v + (1 - beta_2) grad^2
        w <- w - learning_rate * m_hat / (sqrt(v_hat) + epsilon)

    where m_hat = m / (1 - beta_1^t) and v_hat = v / (1 - beta_2^t). Return m and v without hats.

    >>> zero = np.zeros(2)
    >>> [a.round(3).tolist() for a in adam_step(zero, np.array([10.0, -2.0]), zero, zero, 1, 0.5)]
    [[-0.5, 0.5], [1.0, -0.2], [0.1, 0.004]]
    """
    raise NotImplementedError


def initial_weights(layer_sizes, random_state=None):
    """A random network `(coefs, intercepts)` for the sizes [p, hidden sizes..., K].

    Each weight is drawn independently, and uniformly between -r and r, where r is
    sqrt(6 / (inputs + outputs)) for its layer. Intercepts are 0. `random_state` is None or an
    integer, and the same integer gives the same result. Use the generator in any way you like.

    >>> coefs, intercepts = initial_weights([4, 3, 2], random_state=0)
    >>> [W.shape for W in coefs], [b.tolist() for b in intercepts]
    ([(4, 3), (3, 2)], [[0.0, 0.0, 0.0], [0.0, 0.0]])
    """
    raise NotImplementedError


class MLPClassifier(ClassifierMixin, BaseEstimator):
    """A network that is trained on minibatches.

    `hidden_layer_sizes` is a tuple with the width of each hidden layer. It may be empty.

    Training takes exactly `max_iter` epochs. An epoch puts the rows in a new, uniformly random
    order (with `shuffle=False`, the order given) and cuts them into consecutive batches of
    `batch_size` rows; the last batch may be shorter. For each batch it calls `backpropagate` on
    those rows, with `alpha`, and then takes one step on every array of weights and of intercepts,
    at the rate `learning_rate_init`:

    - `solver="sgd"`: `momentum_step` with `momentum`.
    - `solver="adam"`: `adam_step` with its defaults, where t counts the batches since `fit` began.

    Every array has its own velocity, or its own m and v. They start at 0, and carry over from one
    epoch to the next. `random_state` is None or an integer, and the same integer gives the same
    fit. `fit` returns `self`, and a second `fit` forgets the first.

    Unlike scikit-learn's, this network has two logits for two classes, never stops early, and
    uses plain momentum and not Nesterov's.

    >>> X, y = np.array([[-1, -1], [-1, 1], [1, -1], [1, 1]]), np.array(["no", "yes", "yes", "no"])
    >>> model = MLPClassifier((32,), learning_rate_init=0.05, max_iter=50, random_state=0).fit(X, y)
    >>> model.predict(X).tolist(), len(model.loss_curve_)
    (['no', 'yes', 'yes', 'no'], 50)
    """

    def __init__(
        self,
        hidden_layer_sizes=(100,),
        solver="adam",
        alpha=0.0001,
        batch_size=200,
        learning_rate_init=0.001,
        max_iter=200,
        shuffle=True,
        random_state=None,
        momentum=0.9,
    ):
        self.hidden_layer_sizes = hidden_layer_sizes
        self.solver = solver
        self.alpha = alpha
        self.batch_size = batch_size
        self.learning_rate_init = learning_rate_init
        self.max_iter = max_iter
        self.shuffle = shuffle
        self.random_state = random_state
        self.momentum = momentum

    def fit(self, X, y, coef_init=None, intercept_init=None):
        """Train on X, shape (n, p), and y, shape (n,). Labels may be any integers or strings.

        Start from the lists `coef_init` and `intercept_init`, which come both or not at all, or
        else from `initial_weights`, with a seed that follows from `random_state`. Sets

        - `classes_`: the distinct labels in sorted order. Logit k belongs to `classes_[k]`.
        - `coefs_` and `intercepts_`: the trained network.
        - `loss_curve_`: a list with one number for each epoch, the mean of its batches' losses
          weighted by their numbers of rows. A batch's loss is the one from before its step.
        """
        raise NotImplementedError

    def predict_proba(self, X):
        """The softmax of the logits, however large they are. Shape (len(X), K)."""
        raise NotImplementedError

    def predict(self, X):
        """The most probable label, shape (len(X),). Of labels that tie, any may be taken."""
        raise NotImplementedError
