Any wide range of seeds will do:
  - "_grow: rng.integers(1000000000, size=forest.n_estimators) -> rng.integers(1000000001, size=forest.n_estimators)"
There is one sample for each seed:
  - "_grow: zip(seeds, samples, strict=True) -> zip(seeds, samples)"
  - "_grow: zip(seeds, samples, strict=True) -> zip(seeds, samples, strict=False)"
A warning changes no result:
  - "_out_of_bag: np.errstate(invalid='ignore') -> np.errstate()"
