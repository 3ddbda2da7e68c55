Further iterations from a fixed point change nothing:
  - "_lloyd: if np.array_equal(moved, centers): -> pass"
  - "_lloyd: break -> pass"
