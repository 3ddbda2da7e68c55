import numpy as np
from hypothesis.strategies import composite, floats, integers, sampled_from
from sklearn import ensemble, metrics
from sklearn.tree import DecisionTreeClassifier

from exercises.adaboost import support
from grader.checks import (
    array,
    assert_close,
    assert_equal,
    baseline,
    check,
    classification,
    dataset,
    estimator_contract,
    fitted,
    generators,
    items,
    labels,
    raises,
    seeds,
)

sk = baseline(metrics)


def with_contradiction(data):
    """Repeat one row under another label, so that no learner is perfect and stops the fit."""
    X, y = data["X"], data["y"]
    return {**data, "X": np.vstack([X, X[:1]]), "y": np.append(y, y[y != y[0]][0])}


CONTINUOUS = ("plain", "uncentred", "scaled")
classes = classification(rows=(16, 30), features=(2, 3), regimes=CONTINUOUS).map(with_contradiction)
wine = dataset("wine", rows=70, new_rows=20)
rates = sampled_from([0.3, 0.9, 1.2])


@composite
def weighted_rows(draw):
    """Positive weights that do not add up to 1, and a mask with both values in it."""
    n, rng = draw(integers(3, 8)), draw(generators)
    weights = rng.integers(1, 9, n) if draw(integers(0, 1)) else rng.uniform(0.5, 3, n)
    return {"weights": weights, "missed": rng.permutation(n) < rng.integers(1, n)}


@baseline
def expected(X, y, X_new, rounds, rate):
    """scikit-learn's errors, alphas and staged labels, and where no tie clouds those labels."""
    model = ensemble.AdaBoostClassifier(support.Stump(), n_estimators=rounds, learning_rate=rate)
    scores = np.array(list(model.fit(X, y).staged_decision_function(X_new)))
    scores = np.sort(scores if scores.ndim == 3 else np.stack([scores, -scores], axis=2))
    return {
        "errors": model.estimator_errors_,
        "alphas": model.estimator_weights_,
        "stages": np.array(list(model.staged_predict(X_new))),
        "clear": scores[..., -1] - scores[..., -2] > 1e-6,
    }


def boosted(student, X, y, rounds, rate):
    return fitted(student.AdaBoostClassifier(support.Stump(), rounds, rate), X, y)


def follow_script(student, n, n_classes, misses):
    """Boost learners that miss the first misses[0], misses[1], ... of n rows, at rate 0.5."""
    model = student.AdaBoostClassifier(student.support.scripted(misses), len(misses), 0.5)
    return fitted(model, np.arange(n)[:, None], np.arange(n) % n_classes)


def kept(model, name, count):
    """The first `count` entries of an attribute, which may be padded to n_estimators."""
    values = array(getattr(model, name), (None,), name)
    return values[:count] if len(values) == model.n_estimators else values


def assert_wins_vote(got, known):
    got, winners = labels(got, known["stages"][-1].shape).tolist(), known["stages"][-1].tolist()
    for row in np.flatnonzero(known["clear"][-1]):
        assert got[row] == winners[row], (
            f"In row {row} the vote goes to {winners[row]!r}, but predict gave {got[row]!r:.40}."
        )


def assert_stages_agree(student, X, y, X_new, rounds, rate):
    X_all = np.vstack([X_new, X])
    model, known = boosted(student, X, y, rounds, rate), expected(X, y, X_all, rounds, rate)
    stages = labels(
        student.support.staged_predict(model, X_all), (rounds, len(X_all)), "the stages"
    )
    for t, clear in enumerate(known["clear"]):
        assert_equal(stages[t, clear], known["stages"][t, clear], f"stage {t}, without tied votes,")


@check("weighted_error", classification(rows=(5, 9)), seed=seeds, cases=6)
def error_share(student, y, seed):
    """agrees with scikit-learn's zero-one loss"""
    rng = np.random.default_rng(seed)
    guesses, weights = np.roll(y, 1), rng.integers(1, 9, len(y)) * rng.choice([1, 0.37])
    loss = sk.zero_one_loss(y, guesses, sample_weight=weights)
    assert_close(student.weighted_error(y, guesses, weights), loss)


@check("weighted_error")
def error_extremes(student):
    """is 0 when no row is missed and 1 when all are, with integer weights too"""
    y, weights = np.array([2, 5, 9]), np.array([1, 2, 4])
    assert_close(student.weighted_error(y, y, weights), 0.0)
    assert_close(student.weighted_error(y, np.roll(y, 1), weights), 1.0)


@check("learner_weight", alpha=floats(-2, 4), rate=rates, cases=3)
def weight_for_two_classes(student, alpha, rate):
    """for two classes, it is the log-odds of being right, times the learning rate"""
    error = float(1 / (1 + np.exp(alpha)))
    assert_close(student.learner_weight(error, 2), alpha, atol=1e-6)
    assert_close(student.learner_weight(error, 2, learning_rate=rate), rate * alpha, atol=1e-6)


@check("learner_weight", n_classes=integers(3, 8), rate=rates, cases=3)
def weight_for_many_classes(student, n_classes, rate):
    """a learner as good as guessing among K classes gets weight 0"""
    assert_close(student.learner_weight(1 - 1 / n_classes, n_classes, rate), 0.0, atol=1e-6)


@check("learner_weight")
def weight_by_hand(student):
    """matches worked values, for a tiny error too"""
    assert_close(student.learner_weight(0.25, 4, 0.5), 1.0986123)
    assert_close(student.learner_weight(1e-15, 2), 34.538776)


@check("reweight")
def reweight_by_hand(student):
    """matches worked values, when no row is missed too"""
    weights, missed = np.array([0.1, 0.2, 0.3, 0.4]), np.array([False, True, False, False])
    assert_close(student.reweight(weights, missed, np.log(6)), [0.05, 0.6, 0.15, 0.2])
    assert_close(student.reweight(weights, np.zeros(4, bool), 2.0), weights)


@check("reweight", weighted_rows(), alpha=floats(-1, 3), cases=4)
def reweight_ratios(student, weights, missed, alpha):
    """the weights add up to 1, and missed rows gain a factor exp(alpha) on the others"""
    new = array(student.reweight(weights, missed, alpha), weights.shape)
    assert_close(new.sum(), 1.0, "the sum of the weights")
    gains = np.log(new / weights)
    gaps = gains[missed][:, None] - gains[~missed]
    assert_close(gaps, np.full(gaps.shape, alpha), "the log of each relative gain", atol=1e-6)


@check("fit", classes, rounds=integers(1, 6), rate=rates, cases=6)
def rounds_agree(student, X, y, X_new, rounds, rate):
    """the errors and alphas agree with scikit-learn"""
    model, known = boosted(student, X, y, rounds, rate), expected(X, y, X_new, rounds, rate)
    items(model.estimators_, rounds, "estimators_")
    assert_close(model.estimator_errors_, known["errors"], "estimator_errors_")
    assert_close(model.estimator_weights_, known["alphas"], "estimator_weights_")
    assert_equal(model.classes_, np.unique(y), "classes_")


@check("fit", classes, cases=1)
def copies_are_fitted(student, X, y):
    """every round fits its own copy of the learner, with weights that add up to 1"""
    learner = student.support.Stump()
    model = fitted(student.AdaBoostClassifier(learner, 3, 0.3), X, y)
    assert student.support.is_fitted(learner) is False, "The learner passed in was itself fitted."
    seen = student.support.learner_attribute(model, "sample_weight_")
    seen = array(seen, (3, len(X)), "the table of sample weights that estimators_ were given")
    assert_close(seen[0], np.full(len(X), 1 / len(X)), "the first learner's sample_weight")
    assert_close(seen.sum(axis=1), np.ones(3), "the sum of each learner's sample_weight")


@check("fit", wine.map(with_contradiction), cases=1)
def tree_learners(student, X, y):
    """the default learner is a stump, and a given tree keeps its parameters"""
    for learner, depth in ((None, 1), (DecisionTreeClassifier(max_depth=2), 2)):
        model = fitted(student.AdaBoostClassifier(learner, 2, 0.3), X, y)
        depths = student.support.learner_attribute(model, "max_depth")
        assert_equal(depths, [depth, depth], "max_depth of each of estimators_")


@check("early_stopping", n=integers(6, 14), cases=3, examples=[{"n": 6}, {"n": 7}])
def perfect_learner(student, n):
    """a learner that misses no row is kept with alpha 1, and is the last"""
    for misses, errors in (([0, 1], [0]), ([1, 0, 1], [1 / n, 0])):
        model = follow_script(student, n, 2, misses)
        items(model.estimators_, len(errors), "estimators_")
        assert_close(kept(model, "estimator_errors_", len(errors)), errors, "estimator_errors_")
        alphas = array(kept(model, "estimator_weights_", len(errors)), (len(errors),), "alphas")
        assert_close(alphas[-1], 1.0, "the alpha of the perfect learner")


@check("early_stopping", n_classes=integers(2, 4), cases=3)
def useless_learner(student, n_classes):
    """a learner worse than guessing is discarded, and no round follows"""
    model = follow_script(student, 20, n_classes, [2, 19, 1])
    items(model.estimators_, 1, "estimators_")
    assert_close(kept(model, "estimator_errors_", 1), [0.1], "estimator_errors_")
    array(kept(model, "estimator_weights_", 1), (1,), "estimator_weights_")


@check("early_stopping", examples=[{"k": 2, "n_missed": 8}, {"k": 4, "n_missed": 12}])
def useless_first_learner(student, k, n_missed):
    """a first learner raises ValueError from error 1 - 1 / K upwards, and not below"""
    items(follow_script(student, 16, k, [n_missed - 1]).estimators_, 1, "estimators_")
    for count in (n_missed, n_missed + 1):  # sixteenths add up without rounding
        with raises(ValueError):
            follow_script(student, 16, k, [count])


@check("early_stopping")
def refit_after_early_stop(student):
    """an early stop does not shorten the next fit"""
    model = follow_script(student, 20, 2, [1, 0, 1])
    fitted(model, np.arange(20)[:, None], np.arange(20) % 2)  # the script goes on: 1, 1, 0
    items(model.estimators_, 3, "estimators_ after the second fit")


def splits(student, learner, seed):
    """Where each tree splits. Twelve equal columns leave the choice among them to chance."""
    X, y = np.tile(np.arange(9.0), (12, 1)).T, np.array([0, 0, 1, 1, 1, 0, 1, 0, 0])
    model = fitted(student.AdaBoostClassifier(learner, 4, 0.5, random_state=seed), X, y)
    return array(student.support.learner_splits(model), (None, 2), "the splits of estimators_")


@check("random_state", seed=seeds, cases=1, examples=[{"seed": 0}])
def seeded_stumps(student, seed):
    """the same random_state gives the same stumps"""
    first, second = (splits(student, None, seed) for _ in range(2))
    assert np.array_equal(first, second), "Two fits with one random_state split differently."


@check("random_state", seed=seeds, cases=1)
def seeded_learners(student, seed):
    """random_state decides the draws of a given learner, if it makes any"""
    learner = DecisionTreeClassifier(max_depth=1, splitter="random")
    first, second = (splits(student, learner, seed) for _ in range(2))
    assert np.array_equal(first, second), "Two fits with one random_state split differently."
    X, y = np.arange(4.0)[:, None], np.array([0, 1, 1, 0])
    student.AdaBoostClassifier(support.Stump(), 1, random_state=seed).fit(X, y)


@check("random_state")
def seeds_go_on_copies(student):
    """a learner's own random_state is overwritten on the copies, and only there"""
    learner = DecisionTreeClassifier(max_depth=1, splitter="random", random_state=7)
    first, second = (splits(student, learner, seed) for seed in (1, 2))
    assert not np.array_equal(first, second), "Another random_state gave the same random splits."
    X, y = np.arange(3.0)[:, None], np.array([0, 1, 0])
    model = fitted(student.AdaBoostClassifier(learner, 1, random_state=1), X, y)
    own = student.support.given_random_state(model)
    assert_equal(own, 7, "the random_state of the learner passed in")


@check("predict")
def vote_by_hand(student):
    """one accurate learner outvotes two poor ones"""
    model = follow_script(student, 20, 2, [1, 4, 5])  # the alphas are 1.47, 0.39 and 0.12
    assert_equal(model.predict(np.arange(6)[:, None]), [1, 1, 0, 1, 0, 1])


@check("predict", classes, rounds=integers(2, 7), rate=rates, cases=6)
def weighted_vote(student, X, y, X_new, rounds, rate):
    """agrees with scikit-learn on two to four classes"""
    X_all = np.vstack([X_new, X])
    model = boosted(student, X, y, rounds, rate)
    assert_wins_vote(model.predict(X_all), expected(X, y, X_all, rounds, rate))


@check("predict")
def vote_after_early_stop(student):
    """works when fit kept fewer than n_estimators learners"""
    model = follow_script(student, 20, 2, [1, 19, 1])
    if len(items(model.estimators_)) == 1:  # stopping is another task
        assert_equal(model.predict(np.array([[0], [1], [2]])), [1, 1, 0])


contract = estimator_contract(
    "predict",
    "AdaBoostClassifier",
    classes,
    params={"estimator": support.Stump(), "n_estimators": 4},
    classifier=True,
)


@check("staged_predict", classes, rounds=integers(2, 7), rate=rates, cases=6)
def stages_agree(student, X, y, X_new, rounds, rate):
    """agrees with scikit-learn after every round"""
    assert_stages_agree(student, X, y, X_new, rounds, rate)


@check("staged_predict", wine.map(with_contradiction), cases=1)
def stages_on_wine(student, X, y, X_new):
    """agrees with scikit-learn on the wine data"""
    assert_stages_agree(student, X, y, X_new, 10, 1.0)


@check("staged_predict")
def stages_after_early_stop(student):
    """has one stage for each learner kept"""
    model = follow_script(student, 20, 2, [1, 19, 1])
    count = len(items(model.estimators_, what="estimators_"))
    labels(student.support.staged_predict(model, np.array([[0], [1]])), (count, 2), "the stages")
