import warnings
from itertools import pairwise, product

import numpy as np
from hypothesis.strategies import composite, integers, sampled_from
from scipy.special import log_softmax
from sklearn.neural_network import MLPClassifier

from grader.checks import (
    array,
    assert_at_least,
    assert_binomial,
    assert_close,
    assert_equal,
    assert_gradient,
    assert_uniform,
    baseline,
    check,
    classification,
    dataset,
    estimator_contract,
    fitted,
    generators,
    items,
    labels,
    seeds,
)


@composite
def layer(draw):
    """The arrays around one layer. Z is its output, and y holds a column of Z for each row."""
    n, p, q = draw(integers(1, 5)), draw(integers(1, 4)), draw(integers(2, 4))
    rng = draw(generators)
    X = rng.normal(0, 2, (n, p))
    return {
        "X": X.round().astype(int) if draw(integers(0, 2)) == 0 else X,
        "W": rng.normal(size=(p, q)),
        "b": rng.normal(size=q),
        "Z": rng.uniform(0.01, 3, (n, q)) * rng.choice([-1, 1], (n, q)),  # clear of the ReLU's kink
        "grad": rng.normal(size=(n, q)),
        "y": rng.integers(q, size=n),
    }


def random_network(rng, sizes):
    coefs = [rng.uniform(-0.7, 0.7, shape) for shape in pairwise(sizes)]
    return coefs, [rng.uniform(-0.2, 0.5, size) for size in sizes[1:]]


@composite
def problem(draw, classes=(3, 4)):
    """Data and a network for it. scikit-learn uses the softmax from three classes up."""
    data = draw(classification((9, 14), classes=classes, regimes=["plain", "plain", "integer"]))
    data["X"] = data["X"].clip(-3, 3)  # keeps each row's loss below 36, where scikit-learn clips
    names, codes = np.unique(data["y"], return_inverse=True)
    hidden = draw(sampled_from([(), (5,), (4, 4), (3, 5, 4)]))
    sizes = [data["X"].shape[1], *hidden, len(names)]
    return data | {"codes": codes, "network": random_network(draw(generators), sizes)}


def hidden_sizes(network):
    return tuple(len(b) for b in network[1][:-1])


@baseline
def trained(network, X, y, **params):
    """scikit-learn's classifier, made to start from `network` by a warm start."""
    model = MLPClassifier(hidden_sizes(network), max_iter=1, random_state=0, warm_start=True)
    with warnings.catch_warnings(action="ignore"):
        model.fit(X, y)
        model.coefs_, model.intercepts_ = ([a.copy() for a in part] for part in network)
        model.set_params(nesterovs_momentum=False, n_iter_no_change=1000, **params).fit(X, y)
    return model.coefs_, model.intercepts_, model.loss_curve_[1:], model


@baseline
def probabilities(network, X, y, X_new, **params):
    return trained(network, X, y, **params)[3].predict_proba(X_new)


def train(student, network, X, y, **params):
    model = student.MLPClassifier(hidden_layer_sizes=hidden_sizes(network), **params)
    return fitted(model, X, y, coef_init=network[0], intercept_init=network[1])


def assert_layers(got, expected, what, **tolerance):
    got = items(got, len(expected), what)
    for i in reversed(range(len(expected))):
        assert_close(got[i], expected[i], f"{what}[{i}]", **tolerance)


def assert_trained(model, expected, **tolerance):
    assert_close(model.loss_curve_, expected[2], "loss_curve_", **tolerance)
    assert_layers(model.coefs_, expected[0], "coefs_", **tolerance)
    assert_layers(model.intercepts_, expected[1], "intercepts_", **tolerance)


def affine(X, W, b):
    return np.column_stack([X, np.ones(len(X))]) @ np.vstack([W, b])


@baseline
def log_loss(Z, y):
    return -float(np.take_along_axis(log_softmax(Z, axis=1), y[:, None], axis=1).mean())


@check("dense_forward", layer(), cases=5)
def dense(student, X, W, b):
    """maps each row through the weights and adds the intercepts"""
    assert_close(student.dense_forward(X, W, b), affine(X, W, b))


@check("dense_backward", layer(), cases=5)
def dense_gradients(student, X, W, b, grad):
    """all three gradients agree with finite differences"""
    grad_X, grad_W, grad_b = items(student.dense_backward(X, W, grad), 3)
    assert_gradient(grad_X, lambda X: np.vdot(grad, affine(X, W, b)), X, "the gradient for X")
    assert_gradient(grad_W, lambda W: np.vdot(grad, affine(X, W, b)), W, "the gradient for W")
    assert_gradient(grad_b, lambda b: np.vdot(grad, affine(X, W, b)), b, "the gradient for b")


@check("relu_forward", layer(), cases=4, examples=[{"Z": np.array([[-1e-4, 0, 1e-4, 50]])}])
def relu(student, Z):
    """keeps what is positive, and makes the rest 0"""
    assert_close(student.relu_forward(Z), (Z + abs(Z)) / 2)


@check("relu_backward", layer(), cases=4)
def relu_gradient(student, Z, grad):
    """agrees with finite differences"""
    assert_gradient(student.relu_backward(Z, grad), lambda Z: np.vdot(grad, Z + abs(Z)) / 2, Z)


@check("relu_backward")
def relu_at_zero(student):
    """the slope is 0 at exactly 0, and 1 just above it"""
    Z, grad = np.array([[0.0, 1e-9, -1e-9]]), np.array([[2.0, -3.0, 4.0]])
    assert_close(student.relu_backward(Z, grad), [[0, -3, 0]])


@check("cross_entropy_forward", layer(), cases=5)
def loss(student, Z, y):
    """agrees with SciPy"""
    assert_close(student.cross_entropy_forward(Z, y), log_loss(Z, y))


HUGE = np.array([[3000.0, 1000.0, 0.0], [-2000.0, -2000.0, -5000.0]])


@check("cross_entropy_forward")
def loss_of_huge_logits(student):
    """is accurate for logits in the thousands"""
    assert_close(student.cross_entropy_forward(HUGE, np.array([1, 0])), 1000 + np.log(2) / 2)


@check("cross_entropy_backward", layer(), cases=5)
def loss_gradient(student, Z, y):
    """agrees with finite differences"""
    assert_gradient(student.cross_entropy_backward(Z, y), lambda Z: log_loss(Z, y), Z)


@check("cross_entropy_backward")
def gradient_of_huge_logits(student):
    """is accurate for logits in the thousands"""
    grad = array(student.cross_entropy_backward(HUGE, np.array([1, 0])), HUGE.shape)
    assert_close(grad, [[0.5, -0.5, 0], [-0.25, 0.25, 0]])


@check("backpropagate", problem(), alpha=sampled_from([{}, {"alpha": 0.3}, {"alpha": 2}]), cases=8)
def backpropagation(student, network, X, codes, alpha):
    """the loss and its gradients agree with scikit-learn, at any depth"""
    # At rate 1, a first step of descent subtracts exactly the gradient.
    step = {"solver": "sgd", "learning_rate_init": 1.0, "alpha": 0} | alpha
    *after, losses, _ = trained(network, X, codes, **step)
    loss, *grads = items(student.backpropagate(*network, X, codes, **alpha), 3)
    assert_close(loss, losses[0], "the loss")
    for i, name in enumerate(["coef_grads", "intercept_grads"]):
        assert_layers(grads[i], list(map(np.subtract, network[i], after[i])), name)


@check("momentum_step", layer(), options=sampled_from([{}, {"momentum": 0.5}]), cases=4)
def momentum(student, Z, grad, options):
    """under a constant gradient, the velocity builds up as a geometric series"""
    w, velocity, ratio = Z, np.zeros_like(Z), options.get("momentum", 0.9)
    for t in (1, 2, 3):
        result = items(student.momentum_step(w, grad, velocity, 0.25, **options), 2)
        velocity = -0.25 * grad * (1 - ratio**t) / (1 - ratio)
        w = w + velocity
        assert_close(result[0], w, f"w after step {t}")
        assert_close(result[1], velocity, f"the velocity after step {t}")


@check("adam_step", layer(), t=sampled_from([1, 2, 30]), cases=3)
def adam(student, Z, grad, t):
    """under a constant gradient, every weight moves by the learning rate at every step"""
    grad = grad + np.sign(grad)
    m, v = ([(1 - b**s) * grad**k for s in (t - 1, t)] for b, k in ((0.9, 1), (0.999, 2)))
    result = items(student.adam_step(Z, grad, m[0], v[0], t, 0.25), 3)
    assert_close(result[0], Z - 0.25 * np.sign(grad), "w", atol=1e-7)
    assert_close(result[1], m[1], "m")
    assert_close(result[2], v[1], "v")


@check("adam_step")
def adam_parameters(student):
    """uses beta_1, beta_2 and epsilon, and copes with a gradient of 0"""
    w, grad, m, v = np.array([[1.0, 1.0], [3.0, 0.0], [1.5, 0.0], [0.0, 0.0]])
    result = student.adam_step(w, grad, m, v + [19 / 3, 0], 2, 2.0, 0.5, 0.75, 2.0)
    assert_layers(result, [[0, 1], [2.25, 0], [7, 0]], "the result")
    result = student.adam_step(w, grad / 3e8, v, v, 1, 2.0)
    assert_close(items(result, 3)[0], [0, 1], "w, for a gradient as small as epsilon,")


@check("initial_weights", sizes=sampled_from([[60, 60, 60, 40], [10, 300]]), seed=seeds, cases=2)
def starting_weights(student, sizes, seed):
    """each layer has independent uniform weights of the right range, and intercepts of 0"""
    coefs, intercepts = items(student.initial_weights(sizes, random_state=seed), 2)
    assert_layers(intercepts, [np.zeros(size) for size in sizes[1:]], "intercepts")
    scaled = []
    for W, shape in zip(items(coefs, len(sizes) - 1, "coefs"), pairwise(sizes), strict=True):
        scaled.append(array(W, shape, "a layer's weights").ravel() * np.sqrt(sum(shape) / 6))
        assert_uniform(scaled[-1], -1, 1, "the weights, divided by r,")
        assert_close(abs(scaled[-1]).max(), 0.995, "the largest size, divided by r,", atol=0.005)
    repeats = np.diff(np.sort(np.concatenate(scaled))) < 1e-14
    assert repeats.mean() < 0.1, "Many weights repeat, so they were not drawn independently."


@check("initial_weights", seed=integers(1, 2**31 - 1), cases=1)
def starting_seed(student, seed):
    """the weights follow from random_state"""
    draws = []
    for state in (0, 0, seed, seed, None):
        coefs = items(student.initial_weights([3, 4], random_state=state), 2)[0]
        draws.append(array(coefs, (1, 3, 4), "coefs").tobytes())
    assert draws[0] == draws[1] and draws[2] == draws[3], "One seed gave two results."
    assert draws[0] != draws[2], "Two seeds gave one result."


DESCENT = {"solver": "sgd", "learning_rate_init": 0.03, "max_iter": 3, "shuffle": False}


@check("training", problem(), batch_size=sampled_from([4, 5, 7, 200]), cases=4)
def descent(student, network, X, y, batch_size):
    """from given weights, solver="sgd" follows scikit-learn batch by batch"""
    params = DESCENT | {"batch_size": batch_size, "alpha": 0.5, "momentum": 0.6}
    model = train(student, network, X, y, **params)
    assert_trained(model, trained(network, X, y, **params))
    assert_equal(model.classes_, np.unique(y), "classes_")


@check("training")
def training_by_adam(student):
    """from given weights, the default solver follows scikit-learn's Adam"""
    # scikit-learn adds epsilon before the correction, which tells only on tiny gradients.
    # These fixed rows have none.
    rng = np.random.RandomState(0)
    X, y, network = rng.normal(size=(11, 2)), np.arange(11) % 3, random_network(rng, [2, 4, 3])
    params = {"learning_rate_init": 0.1, "batch_size": 4, "max_iter": 3, "shuffle": False}
    expected = trained(network, X, y, alpha=0.1, **params)
    assert_trained(train(student, network, X, y, alpha=0.1, **params), expected, atol=1e-3)


@check("training", problem(), cases=1)
def no_early_stop(student, network, X, y):
    """makes all max_iter epochs, even when the loss stands still"""
    model = train(student, network, X, y, learning_rate_init=1e-9, max_iter=15, shuffle=False)
    array(model.loss_curve_, (15,), "loss_curve_")


@check("prediction", problem(), cases=4)
def predictions(student, network, X, y, X_new):
    """the probabilities and labels agree with scikit-learn, for huge inputs too"""
    model, X_new = train(student, network, X, y, **DESCENT), np.vstack([X_new, 1e5 * X_new[:2]])
    expected = probabilities(network, X, y, X_new, **DESCENT)
    assert_close(model.predict_proba(X_new), expected, "predict_proba", atol=1e-6)
    assert_equal(model.predict(X_new), np.unique(y)[expected.argmax(axis=1)], "predict")


@check("random_training", problem(classes=(2, 3)), seed=sampled_from([None, 7]), cases=2)
def every_row_once(student, network, X, y, seed):
    """a shuffled epoch meets every row once, with its own label"""
    still = {"learning_rate_init": 1e-12, "alpha": 0, "max_iter": 2, "batch_size": 4}
    in_order = train(student, network, X, y, shuffle=False, **still).loss_curve_
    shuffled = train(student, network, X, y, random_state=seed, **still).loss_curve_
    assert_close(shuffled, array(in_order, (2,), "loss_curve_"), "loss_curve_ at a rate near 0")


@check("random_training", rng=generators, cases=1)
def new_order(student, rng):
    """each epoch draws a new order"""
    X, y = np.array([[1.0], [2.0]]), np.array([0, 1])
    params = {"solver": "sgd", "learning_rate_init": 0.5, "batch_size": 1}
    orders = [[*first, *second] for first, second in product([(0, 1), (1, 0)], repeat=2)]
    fits = [(X[rows], y[rows], params | {"max_iter": 1, "shuffle": False}) for rows in orders]
    states = rng.choice(2**31 - 1, 100, replace=False).tolist()
    fits += [(X, y, params | {"max_iter": 2, "random_state": state}) for state in states]
    ends = array(student.support.final_intercepts(student, fits), (104, 2), "intercepts_[0]")
    counts = np.isclose(ends[4:, None], ends[:4]).all(axis=2).sum(axis=0)
    assert counts.all(), "In 100 fits of two epochs on two rows, some pair of orders never came up."
    assert_binomial(counts, 100, 0.25, "the count of one pair of orders")


@check("random_training", rng=generators, cases=1)
def new_batches(student, rng):
    """the rows are shuffled before they are cut into batches"""
    X, y = np.array([[1.0], [2.0], [-3.0]]), np.array([0, 1, 1])
    params = {"solver": "sgd", "learning_rate_init": 0.5, "batch_size": 2, "max_iter": 1}
    orders = [[1, 2, 0], [0, 2, 1], [0, 1, 2]]
    fits = [(X[rows], y[rows], params | {"shuffle": False}) for rows in orders]
    states = rng.choice(2**31 - 1, 70, replace=False).tolist()
    fits += [(X, y, params | {"random_state": state}) for state in states]
    ends = array(student.support.final_intercepts(student, fits), (73, 2), "intercepts_[0]")
    last = np.isclose(ends[3:, None], ends[:3]).all(axis=2).any(axis=0)
    assert last.all(), "In 70 fits on three rows in batches of two, some row never came last."


@check("random_training", seed=seeds, cases=1)
def random_start(student, seed):
    """without given weights, starts from a random network of the right sizes"""
    still, starts = {"learning_rate_init": 1e-12, "max_iter": 1}, []
    for state in (seed, seed + 1):
        model = student.MLPClassifier((40, 30), random_state=state, **still)
        coefs = items(fitted(model, np.eye(3, 2), np.array([5, 9, 5])).coefs_, 3, "coefs_")
        coefs = list(map(array, coefs, [(2, 40), (40, 30), (30, 2)], ["a member of coefs_"] * 3))
        starts.append(coefs[1].ravel())
    assert_uniform(starts[0], -np.sqrt(6 / 70), np.sqrt(6 / 70), "the starting weights")
    assert not np.allclose(*starts), "Two values of random_state gave the same starting weights."


@check("random_training", seed=seeds, cases=1)
def xor(student, seed):
    """learns XOR, which no linear model can"""
    X, y = np.array([[-1, -1], [-1, 1], [1, -1], [1, 1]]), np.array(["no", "yes", "yes", "no"])
    model = student.MLPClassifier((40,), learning_rate_init=0.05, max_iter=40, random_state=seed)
    assert_equal(fitted(model, X, y).predict(X), y)


@check("random_training", dataset("wine", rows=45, standardise=True), seed=seeds, cases=1)
def wine(student, X, y, seed):
    """fits the wine data"""
    params = {"learning_rate_init": 0.03, "batch_size": 9, "max_iter": 8, "random_state": seed}
    model = fitted(student.MLPClassifier((10,), **params), X, y)
    accuracy = (labels(model.predict(X), y.shape) == y).mean()
    assert_at_least(accuracy, 0.8, "the training accuracy")


contract = estimator_contract(
    "random_training",
    "MLPClassifier",
    classification(rows=(9, 12), regimes=["plain"]),
    params={"hidden_layer_sizes": (4,), "batch_size": 5, "max_iter": 2, "learning_rate_init": 0.05},
    method="predict_proba",
    classifier=True,
    randomised=True,
)
