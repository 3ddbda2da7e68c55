- name: Squares are summed, not averaged
  task: mean_squared_error
  hint: The result should not grow just because there are more rows.
  reference:
    - {old: np.mean((y_true - y_pred) ** 2), new: np.sum((y_true - y_pred) ** 2)}
  alternative:
    - {old: squares / len(y_true), new: squares}

- name: The root of the mean squared error
  task: mean_squared_error
  hint: That is the RMSE. The mean squared error stays in squared units.
  reference:
    - {old: np.mean((y_true - y_pred) ** 2), new: np.sqrt(np.mean((y_true - y_pred) ** 2))}
  alternative:
    - {old: squares / len(y_true), new: (squares / len(y_true)) ** 0.5}

- name: Absolute value taken after averaging
  task: mean_absolute_error
  hint: A guess too high and a guess too low must not cancel. Drop each sign before adding.
  reference:
    - {old: np.mean(np.abs(y_true - y_pred)), new: np.abs(np.mean(y_true - y_pred))}
  alternative:
    - {old: distance += abs(r), new: distance += r}
    - {old: return distance, new: return abs(distance)}

- name: R² compares with the spread of the predictions
  task: r2_score
  hint: The yardstick is how much the true targets vary. The predictions play no part in it.
  reference:
    - {old: y_true - y_true.mean(), new: y_pred - y_pred.mean()}
    - {old: np.ptp(y_true), new: np.ptp(y_pred)}
  alternative:
    - {old: y_true.tolist(), new: y_pred.tolist()}

- name: A negative R² is raised to 0
  task: r2_score
  hint: Despite its name, R² is not a square. A model that does worse than the mean scores below 0.
  reference:
    - {old: return 1 - residual / total, new: "return max(0.0, 1 - residual / total)"}
  alternative:
    - {old: (variance - error), new: "max(variance - error, 0)"}

- name: A constant target divides by zero
  task: r2_score
  hint: A constant target has no spread to compare with. The docstring gives two answers for it.
  reference:
    - {old: "if np.ptp(y_true) == 0:", new: "if False:"}
  alternative:
    - {old: "if variance == 0:", new: "if False:"}

- name: A small spread is taken for a constant target
  task: r2_score
  hint: R² must not depend on the units. In large units every spread is tiny, so use no tolerance.
  reference:
    - {old: "if np.ptp(y_true) == 0:", new: "if np.isclose(total, 0):"}
  alternative:
    - {old: "if variance == 0:", new: "if variance < 1e-12:"}

- name: MAPE as a percentage
  task: mean_absolute_percentage_error
  hint: The name misleads. As in scikit-learn, the result is a fraction.
  reference:
    - {old: np.mean(np.abs(y_true - y_pred) /, new: 100 * np.mean(np.abs(y_true - y_pred) /}
  alternative:
    - {old: return sum(shares), new: return 100 * sum(shares)}

- name: MAPE divides by the prediction
  task: mean_absolute_percentage_error
  hint: MAPE is not symmetric. Each error is measured against the true value, the first argument.
  reference:
    - {old: np.abs(y_true), new: np.abs(y_pred)}
  alternative:
    - {old: max(abs(truth), new: max(abs(guess)}

- name: A negative target keeps its sign in the denominator
  task: mean_absolute_percentage_error
  hint: Any negative number is below eps. Compare the size of the target with eps, not its value.
  reference:
    - {old: np.abs(y_true), new: y_true}
  alternative:
    - {old: max(abs(truth), new: max(truth}

- name: The two pieces of the Huber loss do not meet
  task: huber_loss
  hint: At a residual of exactly delta, both formulas must give the same loss. Try that by hand.
  reference:
    - {old: delta * (size - delta / 2), new: delta * size}
  alternative:
    - {old: delta * (abs(r) - inside), new: (delta * (abs(r) - delta / 2) if abs(r) > delta else 0)}

- name: Large negative residuals are squared
  task: huber_loss
  hint: A residual of -100 is an outlier too. Compare its size with delta, not its signed value.
  reference:
    - {old: size <= delta, new: y_true - y_pred <= delta}
  alternative:
    - {old: "min(abs(r), delta)", new: "abs(min(r, delta))"}

- name: The straight piece has slope 1, whatever delta is
  task: huber_loss
  hint: The line carries on with the slope that the parabola has reached at delta.
  reference:
    - {old: delta * (size - delta / 2), new: size - delta / 2}
  alternative:
    - old: inside * inside / 2 + delta * (abs(r) - inside)
      new: r * r / 2 if abs(r) <= delta else abs(r) - delta / 2

- name: The losses are rounded to the targets' integer type
  task: huber_loss
  hint: An array made like integer residuals drops fractions. Half a square is a float.
  reference:
    - {old: (size - delta / 2))), new: (size - delta / 2)).astype(size.dtype))}
  alternative:
    - old: inside * inside / 2 + delta * (abs(r) - inside)
      new: type(r)(inside * inside / 2 + delta * (abs(r) - inside))
