- name: The plane is forced through the origin
  task: least_squares
  hint: The intercept is a parameter too. Fit it with the weights, or centre the data first.
  reference:
    - {old: "lstsq(X - centre, y - y.mean())", new: "lstsq(X, y)"}
    - {old: y.mean() - centre @ self.coef_, new: "0.0"}
  alternative:
    - {old: "[1.0, *row]", new: "[0.0, *row]"}

- name: The intercept is the mean target
  task: least_squares
  hint: >-
    The plane passes through the point of means. Its height at x = 0 is the mean target only when
    the columns have mean 0.
  reference:
    - {old: y.mean() - centre @ self.coef_, new: y.mean()}
  alternative:
    - old: "*self.coef_ = solution"
      new: "*self.coef_ = sum(y) / len(y), *solution[1:]"

- name: A singular matrix is inverted
  task: rank_deficient
  hint: >-
    With a redundant column the normal equations have many solutions, and their matrix has no
    inverse. The singular value decomposition still finds one.
  reference:
    - old: np.linalg.lstsq(X - centre, y - y.mean())[0]
      new: np.linalg.inv((X - centre).T @ (X - centre)) @ (X - centre).T @ y
  alternative:
    - {old: pinv(design.T @ design), new: inv(design.T @ design)}

- name: The gradient lacks its factor 2
  task: mse_gradient
  hint: Some books halve the loss to lose this factor. Here the loss is the plain mean of squares.
  reference:
    - {old: 2 / len(X) * X.T, new: 1 / len(X) * X.T}
  alternative:
    - {old: 2 * error * value, new: error * value}

- name: The gradient of the sum, not of the mean
  task: mse_gradient
  hint: Repeating every row leaves a mean unchanged, so it must leave the gradient unchanged too.
  reference:
    - {old: 2 / len(X) * X.T, new: 2 * X.T}
  alternative:
    - {old: value / len(y), new: value}

- name: The gradient points downhill
  task: mse_gradient
  hint: A gradient points to where the loss grows. Check the order of prediction and target.
  reference:
    - {old: X.T @ (X @ w - y), new: X.T @ (y - X @ w)}
  alternative:
    - {old: "error = dot(row, w) - target", new: "error = target - dot(row, w)"}

- name: The history is one loss short
  task: gradient_descent
  hint: Three steps visit four points. Record the loss at the start and after every step.
  reference:
    - {old: "losses = [np.mean(y**2)]", new: "losses = []"}
  alternative:
    - {old: "[*losses, mse(X, y, w)]", new: losses}

- name: Weights move one at a time within a step
  task: gradient_descent
  hint: One step takes the whole gradient at the old weights, and only then moves them all.
  reference:
    - old: w = w - learning_rate * mse_gradient(X, y, w)
      new: |-
        for j in range(len(w)):
                    w[j] -= learning_rate * mse_gradient(X, y, w)[j]
  alternative:
    - {old: "learning_rate * gradient[j]", new: "learning_rate * mse_gradient(X, y, w)[j]"}

- name: The squared residuals are divided by n
  task: ols_covariance
  hint: >-
    The fit has already absorbed some of the noise, one degree of freedom for each column, so the
    plain mean of the squared residuals is too small.
  reference:
    - {old: / (n - p), new: / n}
  alternative:
    - {old: " * len(y) / (len(y) - len(estimator))", new: ""}

- name: The noise variance is squared again
  task: ols_covariance
  hint: The argument is already a variance, not a standard deviation.
  reference:
    - {old: return noise_variance * inverse, new: return noise_variance**2 * inverse}
  alternative:
    - {old: "[[noise_variance * dot", new: "[[noise_variance**2 * dot"}

- name: The Huber scale stays at 1
  task: huber
  hint: >-
    What counts as a large residual depends on the units of y. The scale is fitted along with the
    weights, and the loss bends at epsilon times the scale.
  reference:
    - {old: "scale = max(scale, 1e-12)", new: scale = 1.0}
  alternative:
    - {old: self.best_scale(residuals), new: "1.0"}

- name: The Huber scale is the residuals' root mean square
  task: huber
  hint: Outliers inflate a plain mean of squares. Each residual's share of the scale has a cap.
  reference:
    - {old: "np.minimum(sizes, self.epsilon * scale)", new: sizes}
  alternative:
    - {old: self.best_scale(residuals), new: "(dot(residuals, residuals) / len(y)) ** 0.5"}

- name: The Huber intercept is penalised
  task: huber_parameters
  hint: Adding 100 to every target should add 100 to the intercept, at no cost. Only w is penalised.
  reference:
    - {old: "+ [0])", new: "+ [self.alpha])"}
  alternative:
    - old: weights @ X / sum(weights), dot(weights, y) / sum(weights)
      new: weights @ X / (sum(weights) + self.alpha), dot(weights, y) / (sum(weights) + self.alpha)
    - old: self.coef_ = np.linalg.inv(matrix) @ vector
      new: |-
        matrix += self.alpha * np.outer(x_mean, x_mean)
                    self.coef_ = np.linalg.inv(matrix) @ (vector + self.alpha * x_mean * y_mean)

- name: The Huber penalty is left out
  task: huber_parameters
  hint: The default alpha is too small to notice, but a larger one must shrink the weights.
  reference:
    - {old: "[self.alpha] *", new: "[0.0001] *"}
  alternative:
    - {old: self.alpha * np.eye, new: 1e-8 * np.eye}
