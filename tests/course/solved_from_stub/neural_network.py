from itertools import pairwise

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin


def dense_forward(X, W, b):
    return X @ W + b


def dense_backward(X, W, grad):
    return (grad @ W.T, X.T @ grad, grad.sum(axis=0))


def relu_forward(Z):
    return np.where(Z > 0, Z, 0)


def relu_backward(Z, grad):
    return grad * (Z > 0)


def cross_entropy_forward(logits, y):
    total = 0.0
    for row, label in zip(logits, y, strict=True):
        total += np.logaddexp.reduce(row) - row[label]
    return total / len(y)


def cross_entropy_backward(logits, y):
    P = np.exp(logits - np.logaddexp.reduce(logits, axis=1, keepdims=True))
    return (P - np.eye(logits.shape[1])[y]) / len(y)


def backpropagate(coefs, intercepts, X, y, alpha=0.0):
    n = len(X)
    inputs, outputs = ([], [])
    for W, b in zip(coefs, intercepts, strict=True):
        inputs.append(relu_forward(outputs[-1]) if outputs else X)
        outputs.append(dense_forward(inputs[-1], W, b))
    loss = cross_entropy_forward(outputs[-1], y)
    loss += alpha / (2 * n) * sum((W**2).sum() for W in coefs)
    grad = cross_entropy_backward(outputs[-1], y)
    coef_grads, intercept_grads = ([], [])
    for i in reversed(range(len(coefs))):
        grad, dW, db = dense_backward(inputs[i], coefs[i], grad)
        coef_grads.insert(0, dW + alpha / n * coefs[i])
        intercept_grads.insert(0, db)
        if i:
            grad = relu_backward(outputs[i - 1], grad)
    return (loss, coef_grads, intercept_grads)


def momentum_step(w, grad, velocity, learning_rate, momentum=0.9):
    velocity = momentum * velocity - learning_rate * grad
    return (w + velocity, velocity)


def adam_step(w, grad, m, v, t, learning_rate, beta_1=0.9, beta_2=0.999, epsilon=1e-08):
    m = beta_1 * m + (1 - beta_1) * grad
    v = beta_2 * v + (1 - beta_2) * grad**2
    return (
        w - learning_rate * m / (1 - beta_1**t) / (np.sqrt(v / (1 - beta_2**t)) + epsilon),
        m,
        v,
    )


def initial_weights(layer_sizes, random_state=None):
    rng = np.random.RandomState(random_state)
    coefs = [(2 * rng.rand(q, p).T - 1) * np.sqrt(6 / (p + q)) for p, q in pairwise(layer_sizes)]
    return (coefs, [np.zeros(q) for q in layer_sizes[1:]])


class MLPClassifier(ClassifierMixin, BaseEstimator):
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
        self.classes_, y = np.unique(y, return_inverse=True)
        if coef_init is None:
            sizes = [X.shape[1], *self.hidden_layer_sizes, len(self.classes_)]
            coef_init, intercept_init = initial_weights(sizes, self.random_state)
        depth = len(coef_init)
        params = [*coef_init, *intercept_init]
        m = [np.zeros(w.shape) for w in params]
        v = [np.zeros(w.shape) for w in params]
        rng = np.random.RandomState(self.random_state)
        order, t = (list(range(len(X))), 0)
        self.loss_curve_ = []
        for _ in range(self.max_iter):
            if self.shuffle:
                rng.shuffle(order)
            total = 0.0
            for start in range(0, len(X), self.batch_size):
                rows = order[start : start + self.batch_size]
                loss, dW, db = backpropagate(
                    params[:depth], params[depth:], X[rows], y[rows], self.alpha
                )
                total += loss * len(rows)
                t += 1
                rate = self.learning_rate_init
                for i, grad in enumerate(dW + db):
                    if self.solver == "sgd":
                        params[i], v[i] = momentum_step(params[i], grad, v[i], rate, self.momentum)
                    else:
                        params[i], m[i], v[i] = adam_step(params[i], grad, m[i], v[i], t, rate)
            self.loss_curve_.append(total / len(X))
        self.coefs_, self.intercepts_ = (params[:depth], params[depth:])
        return self

    def predict_proba(self, X):
        for W, b in zip(self.coefs_, self.intercepts_, strict=True):
            Z = dense_forward(X, W, b)
            X = relu_forward(Z)
        return np.exp(Z - np.logaddexp.reduce(Z, axis=1, keepdims=True))

    def predict(self, X):
        return np.array([self.classes_[np.argmax(row)] for row in self.predict_proba(X)])
