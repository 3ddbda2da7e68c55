import numpy as np


def sigmoid_without_overflow(student, z):
    with np.errstate(over="raise"):
        return student.sigmoid(z)
