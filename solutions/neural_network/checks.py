from hypothesis.strategies import floats, integers, sampled_from

from exercises.neural_network.checks import assert_layers, assert_trained, problem, train
from grader.checks import check, generators, items


@check(
    "backpropagate",
    problem(classes=(2, 3)),
    cases=2,
    hint="The last layer's width gives K. A batch may have a single row, and so lack some classes.",
)
def single_row(student, reference, network, X, codes):
    """the gradients for a batch of one row are right, with two classes too"""
    X, y = X[:1], 0 * codes[:1]
    _, *expected = reference.backpropagate(*network, X, y, 0.5)
    _, *grads = items(student.backpropagate(*network, X, y, 0.5), 3)
    assert_layers(grads[0], expected[0], "coef_grads")
    assert_layers(grads[1], expected[1], "intercept_grads")


@check(
    "adam_step",
    rng=generators,
    t=integers(1, 20),
    beta_1=floats(0.1, 0.9),
    beta_2=floats(0.1, 0.9),
    epsilon=floats(0.01, 1),
    cases=3,
    hint="Follow the docstring's three lines in order. epsilon goes outside the square root.",
)
def any_state(student, reference, rng, t, beta_1, beta_2, epsilon):
    """takes the right step from any state"""
    w, grad, m, root = rng.normal(size=(4, 3, 2))
    arguments = (w, grad, m, root**2, t, 0.3, beta_1, beta_2, epsilon)
    assert_layers(student.adam_step(*arguments), reference.adam_step(*arguments), "the result")


@check(
    "training",
    problem(classes=(2, 3)),
    batch_size=sampled_from([1, 4]),
    cases=2,
    hint="Two classes get two logits. Adam counts batches, keeps an m and a v for each array, and "
    "ignores `momentum`.",
)
def adam_on_any_data(student, reference, network, X, y, batch_size):
    """trains by Adam, with two classes and with batches of one row too"""
    params = {"learning_rate_init": 0.02, "batch_size": batch_size, "max_iter": 2, "shuffle": False}
    params["momentum"] = 0.5  # no concern of Adam's
    model = train(reference, network, X, y, **params)
    expected = model.coefs_, model.intercepts_, model.loss_curve_
    assert_trained(train(student, network, X, y, **params), expected, atol=1e-6)
