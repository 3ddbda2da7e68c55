The last axis is the default:
  - "_neighbours: np.argsort(distances, axis=1) -> np.argsort(distances)"
  - "_neighbours: np.take_along_axis(distances, nearest, axis=1) -> np.take_along_axis(distances, nearest)"
The inverse is not used in a row that has an exact match:
  - "_neighbours: np.where(exact, 1, distances) -> np.where(exact, 0, distances)"
A common factor cancels when the votes are normalised:
  - "KNeighborsClassifier.predict_proba: (weights[:, :, None] * is_class).sum(axis=1) -> (weights[:, :, None] * is_class).mean(axis=1)"
