The Gaussian density is symmetric in the point and the mean:
  - "gaussian_log_density: _log_normal(x, sample.mean(), sample.var()) -> _log_normal(sample.mean(), x, sample.var())"
  - "kde_log_density: _log_normal(x[:, None], sample, bandwidth ** 2) -> _log_normal(sample, x[:, None], bandwidth ** 2)"
  - "GaussianNB.predict_joint_log_proba: _log_normal(X[:, None], self.theta_, self.var_) -> _log_normal(self.theta_, X[:, None], self.var_)"
