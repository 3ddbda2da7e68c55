def mean(X):
    return [sum(column) / len(column) for column in X.T]


def spread(X):
    return max(X.flat) - min(X.flat)


class Centre:
    def fit(self, X):
        self.means = X.sum(axis=0) / X.shape[0]
        return self

    def transform(self, X):
        return [row - self.means for row in X]
