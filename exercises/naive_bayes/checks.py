import numpy as np
from hypothesis.strategies import composite, integers, sampled_from
from scipy import special, stats
from sklearn import naive_bayes

from exercises.naive_bayes import support
from grader.checks import (
    assert_close,
    assert_equal,
    baseline,
    check,
    class_labels,
    classification,
    dataset,
    estimator_contract,
    fitted,
    generators,
    matrix,
    seeds,
)

sp = baseline(special)

classes = classification(rows=(14, 25), features=(2, 4), min_per_class=4, new_rows=4)
awkward = classification(
    rows=(14, 20), features=(2, 3), regimes=("constant", "extreme"), min_per_class=1, new_rows=4
)
continuous = classification(
    rows=(14, 20), features=(1, 3), regimes=("uncentred", "scaled"), min_per_class=3, new_rows=5
)
units = sampled_from([1e-7, 1e4])


@composite
def samples(draw):
    """A sample that is never constant, of odd or even size, and points within its range."""
    values = draw(matrix(rows=(4, 11), features=(1, 1)))["X"][:, 0]
    sample = np.append(values, values.max() + 1)
    x = draw(generators).uniform(sample.min(), sample.max(), 4)
    return {"sample": sample, "x": x.astype(sample.dtype)}


@composite
def tables(draw):
    """Joint log probabilities for five rows, and the labels of their columns."""
    k = draw(integers(2, 5))
    return {"joint": draw(generators).normal(-3, 2, (5, k)), "names": draw(class_labels(k))}


@baseline
def expected_density(family, sample, x, bandwidth=1.0):
    match family:
        case "gaussian":
            return stats.norm.logpdf(x, *stats.norm.fit(sample))
        case "laplace":  # gennorm of shape 1; stats.laplace underflows in the tails
            return stats.gennorm.logpdf(x, 1, *stats.laplace.fit(sample))
        case "exponential":
            return stats.expon.logpdf(x, *stats.expon.fit(sample, floc=0))
    bumps = [stats.Normal(mu=float(value), sigma=float(bandwidth)) for value in sample]
    return stats.Mixture(bumps).logpdf(x.astype(float))


@baseline
def expected_model(X, y, **parameters):
    return naive_bayes.GaussianNB(**parameters).fit(X, y)


@baseline
def expected(method, X, y, X_new, **parameters):
    return getattr(expected_model(X, y, **parameters), method)(X_new)


def some_priors(y, seed):
    return np.random.default_rng(seed).dirichlet(np.full(len(set(y)), 3.0))


def far_from(sample):
    return sample.max() + np.ptp(sample) * np.array([0.5, 2000.0, -3000.0])


def table_model(student, joint, names):
    """A subclass of BaseNB with these joint logs, and the X that asks for all of them."""
    model = student.support.with_joint(student.BaseNB(), names, joint)
    return model, np.arange(len(joint))[:, None]


def assert_learns(student, X, y, **parameters):
    model = fitted(student.GaussianNB(**parameters), X, y)
    wanted = expected_model(X, y, **parameters)
    assert_equal(model.classes_, wanted.classes_, "classes_")
    assert_close(model.class_prior_, wanted.class_prior_, "class_prior_")
    assert_close(model.theta_, wanted.theta_, "theta_")
    assert_close(model.var_, wanted.var_, "var_", atol=1e-12 * X.var())


def assert_joint(student, X, y, X_new, **parameters):
    model = fitted(student.GaussianNB(**parameters), X, y)
    joint = expected("predict_joint_log_proba", X, y, X_new, **parameters)
    assert_close(model.predict_joint_log_proba(X_new), joint, rtol=1e-4, atol=1e-4)


@check("gaussian_log_density", samples(), cases=4)
def gaussian(student, sample, x):
    """agrees with SciPy"""
    assert_close(student.gaussian_log_density(sample, x), expected_density("gaussian", sample, x))


@check("gaussian_log_density", samples(), unit=units, cases=2)
def gaussian_tails(student, sample, unit):
    """stays accurate far from the sample, in any unit"""
    sample, x = unit * sample, unit * far_from(sample)
    assert_close(
        student.gaussian_log_density(sample, x), expected_density("gaussian", sample, x), atol=1e-6
    )


@check("laplace_log_density", samples(), cases=8)
def laplace(student, sample, x):
    """agrees with SciPy"""
    assert_close(student.laplace_log_density(sample, x), expected_density("laplace", sample, x))


@check("laplace_log_density", samples(), unit=units, cases=2)
def laplace_tails(student, sample, unit):
    """stays accurate far from the sample, in any unit"""
    sample, x = unit * sample, unit * far_from(sample)
    assert_close(student.laplace_log_density(sample, x), expected_density("laplace", sample, x))


@check("exponential_log_density", samples(), cases=4)
def exponential(student, sample, x):
    """agrees with SciPy"""
    sample, x = np.abs(sample), np.abs(x)
    wanted = expected_density("exponential", sample, x)
    assert_close(student.exponential_log_density(sample, x), wanted)


@check("exponential_log_density", samples(), unit=units, cases=2)
def exponential_edges(student, sample, unit):
    """is -inf below 0, and accurate at 0 and far above it"""
    sample = unit * np.abs(sample)
    x = sample.max() * np.array([-1e-6, 0, 2000])
    wanted = expected_density("exponential", sample, x)
    assert_close(student.exponential_log_density(sample, x), wanted)


@check("kde_log_density", samples(), bandwidth=sampled_from([0.6, 2, 3.5]), cases=6)
def kde(student, sample, x, bandwidth):
    """agrees with SciPy"""
    wanted = expected_density("kde", sample, x, bandwidth)
    assert_close(student.kde_log_density(sample, x, bandwidth=bandwidth), wanted)


@check("kde_log_density", samples(), unit=units, cases=2)
def kde_tails(student, sample, unit):
    """stays accurate far from the sample, in any unit"""
    sample, x = unit * sample, unit * far_from(sample)
    wanted = expected_density("kde", sample, x, unit)
    assert_close(student.kde_log_density(sample, x, bandwidth=unit), wanted, atol=1e-6)


@check("kde_log_density", examples=[{"sample": np.array([2])}, {"sample": np.full(3, 2.0)}])
def kde_of_one_value(student, sample):
    """one value, however often repeated, gives a Gaussian of deviation 1 by default"""
    x = np.array([2.0, 0.5])
    assert_close(student.kde_log_density(sample, x), expected_density("gaussian", [1, 3], x))


@check("predict", tables(), cases=4)
def most_probable(student, joint, names):
    """returns the label of the most probable class"""
    model, X = table_model(student, joint, names)
    assert_equal(model.predict(X), names[joint.argsort()[:, -1]])


@check("predict", names=class_labels(3), cases=2)
def ties_and_extremes(student, names):
    """a tie goes to the smallest label, and tiny probabilities are told apart"""
    joint = np.array([[-2, -1, -1], [-3, -3, -3], [-5002, -5001, -5000], [-np.inf, -900, -901]])
    model, X = table_model(student, joint, names)
    assert_equal(model.predict(X), names[[1, 0, 2, 1]])


def assert_posterior(student, joint, names):
    model, X = table_model(student, joint, names)
    logs = sp.log_softmax(joint, axis=1)
    assert_close(model.predict_log_proba(X), logs, "predict_log_proba", atol=1e-8)
    assert_close(model.predict_proba(X), np.exp(logs), "predict_proba")


@check("predict_proba", tables(), cases=4)
def posterior(student, joint, names):
    """rescales each row's joint probabilities to sum to 1"""
    assert_posterior(student, joint, names)


@check("predict_proba", tables(), cases=2)
def posterior_extremes(student, joint, names):
    """copes with rows that are very unlikely or very likely, and with impossible classes"""
    joint = joint + [[0], [-5000], [900], [0], [0]]
    joint[3, 0], joint[4, 1] = -2000, -np.inf
    assert_posterior(student, joint, names)


@check("gaussian_nb_fit", classes, cases=6)
def learns(student, X, y):
    """learns the priors, means and variances that scikit-learn does"""
    assert_learns(student, X, y)


@check("gaussian_nb_fit", awkward, cases=4)
def learns_from_awkward_data(student, X, y):
    """smooths the variances of constant features, and of a class with one row"""
    keep = (y != y[0]) | (np.arange(len(y)) == 0)
    assert_learns(student, X[keep], y[keep])


@check("gaussian_nb_fit", classes, smoothing=sampled_from([1e-3, 0.5]), seed=seeds, cases=2)
def learns_with_parameters(student, X, y, smoothing, seed):
    """follows var_smoothing and priors"""
    assert_learns(student, X, y, var_smoothing=smoothing)
    assert_learns(student, X, y, priors=some_priors(y, seed))


@check("gaussian_nb_joint", classes, cases=4)
def gaussian_joint(student, X, y, X_new):
    """agrees with scikit-learn"""
    assert_joint(student, X, y, X_new)


@check("gaussian_nb_joint", awkward, seed=seeds, cases=2)
def gaussian_joint_far_away(student, X, y, X_new, seed):
    """stays accurate far from the data, and with other priors and smoothing"""
    priors = some_priors(y, seed)
    X_new = np.vstack([X_new, X[0] + 100 * np.ptp(X)])
    assert_joint(student, X, y, X_new, priors=priors, var_smoothing=0.01)


gaussian_contract = estimator_contract(
    "gaussian_nb_joint", "GaussianNB", classes, method="predict_joint_log_proba"
)


@check("naive_bayes", continuous, cases=4)
def one_density(student, X, y, X_new):
    """with Gaussian densities, agrees with scikit-learn's unsmoothed GaussianNB"""
    model = fitted(student.NaiveBayes([support.gaussian] * X.shape[1]), X, y)
    assert_equal(model.classes_, np.unique(y), "classes_")
    assert_close(model.class_prior_, expected_model(X, y).class_prior_, "class_prior_")
    joint = expected("predict_joint_log_proba", X, y, X_new, var_smoothing=0)
    assert_close(model.predict_joint_log_proba(X_new), joint)


@check("naive_bayes", continuous, cases=2)
def a_density_for_each_feature(student, X, y, X_new):
    """gives each feature its own density"""
    densities = [support.gaussian] * X.shape[1] + [support.flat]
    wider, wider_new = (np.column_stack([rows, np.arange(len(rows))]) for rows in (X, X_new))
    model = fitted(student.NaiveBayes(densities), wider, y)
    joint = expected("predict_joint_log_proba", X, y, X_new, var_smoothing=0)
    assert_close(model.predict_joint_log_proba(wider_new), joint - np.log(200))


@check("naive_bayes")
def tiny_and_zero_densities(student):
    """keeps tiny densities apart from those that are 0"""
    model = fitted(student.NaiveBayes([support.steep]), np.array([[2], [0]]), np.array([7, 4]))
    joint = np.log(500) - np.array([[500, np.inf], [3000, 1000]])
    assert_close(model.predict_joint_log_proba(np.array([[0.5], [3]])), joint)


naive_contract = estimator_contract(
    "naive_bayes",
    "NaiveBayes",
    classification(rows=(9, 20), features=(2, 2), new_rows=4),
    params={"densities": [support.cauchy, support.pareto]},
    method="predict_joint_log_proba",
)


@check("classifiers", dataset("iris", "wine", rows=90, new_rows=8), cases=2)
def gaussian_on_real_data(student, X, y, X_new):
    """GaussianNB agrees with scikit-learn on the iris and wine data"""
    y = np.array(["first", "second", "third"])[y]
    model = fitted(student.GaussianNB(), X, y)
    assert_equal(model.predict(X_new), expected("predict", X, y, X_new))
    assert_close(model.predict_proba(X_new), expected("predict_proba", X, y, X_new), atol=1e-6)


@check("classifiers", continuous, cases=2)
def naive_bayes_classifies(student, X, y, X_new):
    """NaiveBayes predicts labels and probabilities"""
    model = fitted(student.NaiveBayes([support.gaussian] * X.shape[1]), X, y)
    assert_equal(model.predict(X_new), expected("predict", X, y, X_new, var_smoothing=0))
    shares = expected("predict_proba", X, y, X_new, var_smoothing=0)
    assert_close(model.predict_proba(X_new), shares, atol=1e-6)
