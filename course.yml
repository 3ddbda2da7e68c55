title: Classical machine learning
limits:
  seconds: 3       # processor time per task
  memory_mb: 512
forbid: [sklearn]
allow: [sklearn.base, sklearn.exceptions, sklearn.utils]

parts:
  - title: Foundations
    exercises:
      knn:
        title: k nearest neighbours
        hours: 3
        forbid: [scipy.spatial]
        tasks:
          euclidean_distances: 1
          manhattan_distances: 1
          cosine_distances: 1
          classifier: 2
          predict_proba: {points: 1, needs: [classifier]}
          regressor: 2
          distance_weights: {points: 1, needs: [predict_proba, regressor]}
          metric: {points: 1, needs: [manhattan_distances, cosine_distances, classifier, regressor]}
