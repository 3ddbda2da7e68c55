def largest(X):
    return max(X.flat)
