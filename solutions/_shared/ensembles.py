"""Recompute what an averaging ensemble must say from what its own members say."""

import numpy as np

from grader.checks import array, assert_close, items


def read_outputs(outputs, samples, y, queries, classifier):
    """Each member's predictions, or its probabilities with a column for every class of y."""
    outputs = items(outputs, len(samples), "estimators_")
    if not classifier:
        return array(outputs, (len(samples), queries), "the members' predictions")
    classes = np.unique(y)
    aligned = np.zeros((len(samples), queries, len(classes)))
    for member, (output, rows) in enumerate(zip(outputs, samples, strict=True)):
        shares = array(output, (queries, None), "a member's probabilities")
        # A tree that was given its sample as weights knows every class.
        known = np.isin(classes, y[rows]) | (shares.shape[1] == len(classes))
        aligned[member][:, known] = array(
            shares, (queries, int(known.sum())), "a member's probabilities"
        )
    return aligned


def assert_mean_of_members(model, outputs, X_new):
    method = "predict_proba" if outputs.ndim == 3 else "predict"
    assert_close(getattr(model, method)(X_new), outputs.mean(axis=0), method)


def assert_out_of_bag(model, outputs, samples):
    """`outputs` are for the training rows."""
    expected = np.full(outputs.shape[1:], np.nan)
    for row in range(len(expected)):
        if (unseen := (samples != row).all(axis=1)).any():
            expected[row] = outputs[unseen, row].mean(axis=0)
    attribute = "oob_decision_function_" if outputs.ndim == 3 else "oob_prediction_"
    assert_close(getattr(model, attribute), expected, attribute)
