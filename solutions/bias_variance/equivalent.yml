A squared difference is the same either way round:
  - "bootstrap_decomposition: expected_error(predictions, y_test) -> expected_error(y_test, predictions)"
