Any wide range of seeds will do:
  - "_fit_members: rng.integers(1000000000) -> rng.integers(1000000001)"
The two lists always have the same length:
  - "_outputs: zip(model.estimators_, model.estimators_features_, strict=True) -> zip(model.estimators_, model.estimators_features_)"
  - "_outputs: zip(model.estimators_, model.estimators_features_, strict=True) -> zip(model.estimators_, model.estimators_features_, strict=False)"
A warning changes no result:
  - "_out_of_bag: np.errstate(invalid='ignore') -> np.errstate()"
