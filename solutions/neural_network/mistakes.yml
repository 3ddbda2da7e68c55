- name: The dense layer averages over the rows again
  task: dense_backward
  hint: The loss has divided by n already. Every row uses the same W and b, so their effects add up.
  reference:
    - {old: "X.T @ grad, grad.sum(axis=0)", new: "X.T @ grad / len(X), grad.mean(axis=0)"}
  alternative:
    - {old: "[grad_X, grad_W, grad_b]", new: "[grad_X, grad_W / len(X), grad_b / len(X)]"}

- name: The ReLU masks by the sign of the gradient
  task: relu_backward
  hint: Whether a unit lets the gradient through was settled in the forward pass, by its input.
  reference:
    - {old: np.where(Z > 0, new: np.where(grad > 0}
  alternative:
    - {old: "result[Z <= 0]", new: "result[grad <= 0]"}

- name: The log is taken of a probability that has underflowed
  task: cross_entropy_forward
  hint: >-
    A confident miss has a probability that rounds to 0, and a small constant only caps the loss.
    Work out the log of the softmax on paper, and compute that.
  reference:
    - old: -_log_softmax(logits)[
      new: -np.log(np.exp(_log_softmax(logits)) + 1e-15)[
  alternative:
    - old: np.logaddexp.reduce(row) - row[label]
      new: -math.log(softmax(row)[label] + 1e-15)

- name: The exponentials overflow
  task: cross_entropy_backward
  hint: Adding one number to all of a row's logits leaves its softmax alone. Use that to keep exp small.
  reference:
    - {old: "logits - logits.max(axis=1, keepdims=True)", new: logits}
  alternative:
    - {old: math.exp(z - max(row)), new: np.exp(z)}

- name: The gradient is that of the sum, not of the mean
  task: cross_entropy_backward
  hint: The loss averages over the rows, so each row's logits have only a share in it.
  reference:
    - {old: is_class) / len(y), new: is_class)}
  alternative:
    - {old: grad / len(grad), new: grad}

- name: The backward pass skips the ReLU
  task: backpropagate
  hint: The last layer is right, and earlier ones are not. Retrace every step of the forward pass.
  reference:
    - {old: "grad = relu_backward(A, grad)", new: pass}
  alternative:
    - {old: "grad = relu_backward(Zs[layer - 1], grad)", new: pass}

- name: The penalty is missing from the gradient
  task: backpropagate
  hint: The weights reach the loss by two routes, through the logits and through the penalty.
  reference:
    - {old: grad_W + alpha / len(X) * W, new: grad_W}
  alternative:
    - {old: "grad_W + alpha * coefs[layer] / len(y)", new: grad_W}

- name: The weights move by the old velocity
  task: momentum_step
  hint: Update the velocity first. Otherwise a gradient has no effect until the step after it.
  reference:
    - old: "velocity = momentum * velocity - learning_rate * grad\n    return w + velocity, velocity"
      new: return w + velocity, momentum * velocity - learning_rate * grad
  alternative:
    - {old: change + w, new: velocity + w}

- name: Adam without the bias correction
  task: adam_step
  hint: Averages that start at 0 are too small at first, and m and v by different factors.
  reference:
    - {old: "m / (1 - beta_1**t), v / (1 - beta_2**t)", new: "m, v"}
  alternative:
    - {old: "1 - beta_1**t, 1 - beta_2**t", new: "1, 1"}

- name: Every layer draws from the same seed
  task: initial_weights
  hint: A generator made afresh from one seed repeats its numbers. Make it once, for all the layers.
  reference:
    - {old: rng.uniform(, new: np.random.default_rng(random_state).uniform(}
  alternative:
    - old: "        r = math.sqrt("
      new: "        generator.seed(random_state)\n        r = math.sqrt("

- name: The short last batch is dropped
  task: training
  hint: When batch_size does not divide the number of rows, those left over make a batch too.
  reference:
    - old: range(0, len(X), self.batch_size)
      new: range(0, max(len(X) - self.batch_size, 0) + 1, self.batch_size)
    - {old: total / len(X), new: total / (start + len(rows))}
  alternative:
    - {old: "while left:", new: "while len(left) >= min(self.batch_size, len(X)):"}

- name: The solver's state is reset in every epoch
  task: training
  hint: The first epoch is right. Velocities, averages and the step count last for the whole fit.
  reference:
    - old: "            total = 0"
      new: "            total, t, m, v = 0, 0, [0] * len(m), [0] * len(v)"
  alternative:
    - {old: "losses, left = [], order", new: "losses, left, self.state_ = [], order, {}"}

- name: Predicts the position of the class, not its label
  task: prediction
  hint: argmax gives a column number. Labels can be strings, or integers with gaps.
  reference:
    - old: self.classes_[self.predict_proba(X).argmax(axis=1)]
      new: self.predict_proba(X).argmax(axis=1)
  alternative:
    - {old: "zip(row, self.classes_, strict", new: "zip(row, range(len(row)), strict"}

- name: The rows are shuffled only once
  task: random_training
  hint: Each epoch needs an order of its own, drawn from a generator that is not reseeded.
  reference:
    - old: rng.permutation(len(X))
      new: np.random.default_rng(self.random_state).permutation(len(X))
  alternative:
    - {old: "if self.shuffle:", new: "if self.shuffle and not self.loss_curve_:"}
