"""Loops over many seeds, which run beside the student's code to save round trips."""


def drawn_indices(student, X, n_clusters, seeds):
    drawn = []
    for seed in seeds.tolist():
        _, indices = student.kmeans_plusplus(X.copy(), n_clusters, random_state=seed)
        drawn.append(indices)
    return drawn


def inertias(student, X, seeds, **params):
    reached = []
    for seed in seeds.tolist():
        model = student.KMeans(random_state=seed, **params)
        model.fit(X.copy())
        reached.append(model.inertia_)
    return reached
