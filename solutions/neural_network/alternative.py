"""Plain loops, one row at a time, with Python's own generator and a dict for each array's state."""

import math
import random

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin


def dot(a, b):
    return sum(s * t for s, t in zip(a, b, strict=True))


def softmax(row):
    powers = [math.exp(z - max(row)) for z in row]
    return [power / sum(powers) for power in powers]


def dense_forward(X, W, b):
    return np.array([[dot(row, W[:, j]) + b[j] for j in range(len(b))] for row in X])


def dense_backward(X, W, grad):
    grad_X, grad_W, grad_b = np.zeros(X.shape), np.zeros(W.shape), np.zeros(W.shape[1])
    for i in range(len(X)):
        grad_X[i] = [dot(weights, grad[i]) for weights in W]
        grad_W += np.outer(X[i], grad[i])
        grad_b += grad[i]
    return [grad_X, grad_W, grad_b]


def relu_forward(Z):
    return np.array([[max(z, 0.0) for z in row] for row in Z])


def relu_backward(Z, grad):
    result = grad.copy()
    result[Z <= 0] = 0
    return result


def cross_entropy_forward(logits, y):
    losses = []
    for row, label in zip(logits, y, strict=True):
        losses.append(np.logaddexp.reduce(row) - row[label])
    return sum(losses) / len(losses)


def cross_entropy_backward(logits, y):
    grad = np.array([softmax(row) for row in logits])
    for i, label in enumerate(y):
        grad[i, label] -= 1
    return grad / len(grad)


def outputs(coefs, intercepts, X):
    Zs = [dense_forward(X, coefs[0], intercepts[0])]
    for layer in range(1, len(coefs)):
        Zs.append(dense_forward(relu_forward(Zs[-1]), coefs[layer], intercepts[layer]))
    return Zs


def backpropagate(coefs, intercepts, X, y, alpha=0.0):
    Zs = outputs(coefs, intercepts, X)
    loss, grad = cross_entropy_forward(Zs[-1], y), cross_entropy_backward(Zs[-1], y)
    coef_grads, intercept_grads = [], []
    for layer in reversed(range(len(coefs))):
        A = relu_forward(Zs[layer - 1]) if layer else X
        grad, grad_W, grad_b = dense_backward(A, coefs[layer], grad)
        if layer:
            grad = relu_backward(Zs[layer - 1], grad)
        loss += alpha * np.sum(coefs[layer] ** 2) / 2 / len(y)
        coef_grads.append(grad_W + alpha * coefs[layer] / len(y))
        intercept_grads.append(grad_b)
    return loss, coef_grads[::-1], intercept_grads[::-1]


def momentum_step(w, grad, velocity, learning_rate, momentum=0.9):
    change = velocity * momentum - grad * learning_rate
    return [change + w, change]


def adam_step(w, grad, m, v, t, learning_rate, beta_1=0.9, beta_2=0.999, epsilon=1e-8):
    m = m + (1 - beta_1) * (grad - m)
    v = v + (1 - beta_2) * (grad * grad - v)
    first, second = 1 - beta_1**t, 1 - beta_2**t
    return w - learning_rate / first * m / ((v / second) ** 0.5 + epsilon), m, v


def initial_weights(layer_sizes, random_state=None):
    generator = random.Random(random_state)
    coefs, intercepts = [], []
    for layer in range(1, len(layer_sizes)):
        p, q = layer_sizes[layer - 1], layer_sizes[layer]
        r = math.sqrt(6 / (p + q))
        coefs.append(np.array([[generator.uniform(-r, r) for _ in range(q)] for _ in range(p)]))
        intercepts.append(np.zeros(q))
    return coefs, intercepts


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

    def step(self, key, w, grad):
        m, v, t = self.state_.get(key, (np.zeros(w.shape), np.zeros(w.shape), 1))
        if self.solver == "sgd":
            w, m = momentum_step(w, grad, m, self.learning_rate_init, self.momentum)
        else:
            w, m, v = adam_step(w, grad, m, v, t, self.learning_rate_init)
        self.state_[key] = m, v, t + 1
        return w

    def fit(self, X, y, coef_init=None, intercept_init=None):
        self.classes_ = sorted(set(y))
        codes = np.array([self.classes_.index(label) for label in y])
        if coef_init is None:
            sizes = [len(X[0]), *self.hidden_layer_sizes, len(self.classes_)]
            coef_init, intercept_init = initial_weights(sizes, self.random_state)
        Ws, bs = self.coefs_, self.intercepts_ = list(coef_init), list(intercept_init)
        self.state_, self.loss_curve_ = {}, []
        generator = random.Random(self.random_state)
        order = list(range(len(X)))
        while len(self.loss_curve_) < self.max_iter:
            if self.shuffle:
                generator.shuffle(order)
            losses, left = [], order
            while left:
                batch, left = left[: self.batch_size], left[self.batch_size :]
                loss, grad_Ws, grad_bs = backpropagate(Ws, bs, X[batch], codes[batch], self.alpha)
                losses += [loss] * len(batch)
                for layer in range(len(Ws)):
                    Ws[layer] = self.step(("W", layer), Ws[layer], grad_Ws[layer])
                    bs[layer] = self.step(("b", layer), bs[layer], grad_bs[layer])
            self.loss_curve_.append(sum(losses) / len(losses))
        return self

    def predict_proba(self, X):
        return [softmax(row) for row in outputs(self.coefs_, self.intercepts_, X)[-1]]

    def predict(self, X):
        return [max(zip(row, self.classes_, strict=True))[1] for row in self.predict_proba(X)]
