A threshold equals a value only in a constant column, where one side is empty either way:
  - "_best_of: X[:, feature] <= threshold -> X[:, feature] < threshold"
  - "_build.grow: X[:, node.feature] <= node.threshold -> X[:, node.feature] < node.threshold"
The gain and the size limit treat both sides alike:
  - "_best_of: X[:, feature] <= threshold -> X[:, feature] > threshold"
Any row shows whether a column is constant, and a node that draws has at least two:
  - "_candidates: X[0] != X -> X[1] != X"
