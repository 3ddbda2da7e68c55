"""A loop over many fits, which runs beside the student's code to save round trips."""

import numpy as np


def final_intercepts(student, fits):
    """For each (X, y, parameters), where a one-layer network's intercepts end up from zero."""
    reached = []
    for X, y, params in fits:
        model = student.MLPClassifier(hidden_layer_sizes=(), **params)
        model.fit(X.copy(), y.copy(), coef_init=[np.zeros((1, 2))], intercept_init=[np.zeros(2)])
        reached.append(model.intercepts_[0])
    return reached
