The full decomposition only adds directions that are never kept:
  - "PCA.fit: np.linalg.svd(X - self.mean_, full_matrices=False) -> np.linalg.svd(X - self.mean_)"
  - "PCA.fit: np.linalg.svd(X - self.mean_, full_matrices=False) -> np.linalg.svd(X - self.mean_, full_matrices=True)"
A total that equals the share may count either way:
  - "PCA.fit: ratios.cumsum() <= k -> ratios.cumsum() < k"
