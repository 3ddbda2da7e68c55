title: Classical machine learning
limits:
  seconds: 3       # processor time per task
  memory_mb: 512
forbid: [sklearn]
allow: [sklearn.base, sklearn.exceptions, sklearn.utils]

parts:
  - title: Foundations
    exercises:
      supervised_learning:
        title: Supervised learning
        hours: 5
        tasks:
          dummy_regressor: 1
          dummy_classifier: 1
          scaler: 1
          constant_columns: {points: 0.5, needs: [scaler]}
          train_test_split: 1.5
          kfold_indices: 1.5
          stratified_kfold_indices: 1.5
          cross_val_score: 1.5
          number_of_folds: {points: 0.5, needs: [kfold_indices, stratified_kfold_indices, cross_val_score]}

      classification_metrics:
        title: Classification metrics
        hours: 2.5
        tasks:
          confusion_matrix: 1.5
          accuracy_score: 1
          balanced_accuracy_score: 1
          precision_score: 1
          recall_score: 1
          f1_score: 1
          fbeta_score: 1
          precision_averages: {points: 0.5, needs: [precision_score]}
          recall_averages: {points: 0.5, needs: [recall_score]}
          f1_averages: {points: 1, needs: [f1_score]}
          fbeta_averages: {points: 0.5, needs: [fbeta_score]}

      ranking_metrics:
        title: Ranking metrics
        hours: 3
        forbid: [scipy.stats.mannwhitneyu]
        tasks:
          roc_curve: 2
          roc_auc_score: 2
          fast_auc: {points: 1, seconds: 8, needs: [roc_auc_score]}
          multiclass_auc: {points: 1, needs: [roc_auc_score]}
          average_precision_score: 2
          precision_at_k: 1
          recall_at_k: 1

      regression_metrics:
        title: Regression metrics
        hours: 1.5
        forbid: [scipy.special.huber]
        tasks:
          mean_squared_error: 1.5
          mean_absolute_error: 1.5
          r2_score: 2.5
          mean_absolute_percentage_error: 2
          huber_loss: 2.5

      likelihood:
        title: Likelihood and priors
        hours: 3
        forbid: [scipy.stats]
        tasks:
          gaussian_log_likelihood: 1
          gaussian_mle: 1
          bernoulli_log_likelihood: 1
          bernoulli_mle: 0.5
          log_loss: 1
          multiclass_log_loss: 1
          normal_posterior: 1
          multivariate_normal_posterior: 1.5
          gaussian_prior_penalty: 1
          laplace_prior_penalty: 1

      naive_bayes:
        title: Naive Bayes
        hours: 4
        forbid: [scipy.stats]
        tasks:
          gaussian_log_density: 1
          laplace_log_density: 1
          exponential_log_density: 0.5
          kde_log_density: 1.5
          predict: 0.5
          predict_proba: 1
          gaussian_nb_fit: 1.5
          gaussian_nb_joint: {points: 1, needs: [gaussian_nb_fit]}
          naive_bayes: 1.5
          classifiers: {points: 0.5, needs: [predict, predict_proba, gaussian_nb_joint, naive_bayes]}

      knn:
        title: k nearest neighbours
        hours: 3
        forbid: [scipy.spatial]
        tasks:
          euclidean_distances: 1
          manhattan_distances: 1
          cosine_distances: 1
          classifier: {points: 2, needs: [euclidean_distances]}
          predict_proba: {points: 1, needs: [classifier]}
          regressor: {points: 2, needs: [euclidean_distances]}
          distance_weights: {points: 1, needs: [predict_proba, regressor]}
          metric: {points: 1, needs: [manhattan_distances, cosine_distances, distance_weights]}

  - title: Linear models
    exercises:
      linear_regression:
        title: Linear regression
        hours: 4
        forbid: [scipy.optimize.curve_fit]
        tasks:
          least_squares: 2
          rank_deficient: {points: 1, needs: [least_squares]}
          mse_gradient: 1
          gradient_descent: {points: 1.5, needs: [mse_gradient]}
          ols_covariance: 1.5
          huber: {points: 2, seconds: 10}
          huber_parameters: {points: 1, seconds: 10, needs: [huber]}

      regularization:
        title: Ridge, lasso and the elastic net
        hours: 3.5
        tasks:
          ridge: 2.5
          soft_threshold: 1
          lasso: {points: 3, seconds: 10, needs: [soft_threshold]}
          exact_zeros: {points: 1, seconds: 10, needs: [lasso]}
          elastic_net: {points: 2.5, seconds: 10, needs: [soft_threshold]}

      logistic_regression:
        title: Logistic regression
        hours: 4
        forbid:
          - scipy.special.expit
          - scipy.special.log_expit
          - scipy.special.softmax
          - scipy.special.log_softmax
        tasks:
          sigmoid: 1
          softmax: 1
          logistic_loss: 1
          logistic_gradient: {points: 1, needs: [sigmoid]}
          binary: {points: 2, seconds: 20, needs: [logistic_gradient]}
          binary_proba: {points: 1, seconds: 10, needs: [binary]}
          multinomial: {points: 2, seconds: 20, needs: [softmax]}
          multinomial_proba: {points: 1, seconds: 10, needs: [multinomial]}

      multiclass:
        title: One-vs-rest and one-vs-one
        hours: 2
        forbid: [sklearn.utils.multiclass._ovr_decision_function]
        tasks:
          ovr_fit: 2
          ovr_decision_function: {points: 1, needs: [ovr_fit]}
          ovr_predict: {points: 1, needs: [ovr_decision_function]}
          ovr_predict_proba: {points: 1, needs: [ovr_fit]}
          ovo_fit: 2
          ovo_decision_function: {points: 2, needs: [ovo_fit]}
          ovo_predict: {points: 1, needs: [ovo_decision_function]}

      linear_svm:
        title: Linear support vector machines
        hours: 3
        tasks:
          functional_margins: 1
          geometric_margins: 1
          hinge_loss: 1
          svm_subgradient: 2
          fit: {points: 3.5, seconds: 20}
          predict: {points: 1.5, seconds: 20, needs: [fit]}

      kernel_svm:
        title: Kernel support vector machines
        hours: 5
        tasks:
          linear_kernel: 0.5
          polynomial_kernel: 1
          rbf_kernel: 1
          is_valid_gram: 1
          dual: {points: 2.5, seconds: 15, needs: [linear_kernel]}
          intercept: {points: 1, seconds: 15, needs: [dual]}
          predict: {points: 1, seconds: 15, needs: [intercept]}
          kernels: {points: 1, seconds: 15, needs: [polynomial_kernel, rbf_kernel, predict]}
          gamma: {points: 1, seconds: 15, needs: [kernels]}

  - title: Trees and ensembles
    exercises:
      decision_tree:
        title: Decision trees
        hours: 7
        forbid: [scipy.stats.entropy]
        tasks:
          gini: 0.5
          entropy: 0.5
          variance: 0.5
          best_split: 1.5
          random_split: 1
          classifier: {points: 1.5, needs: [gini, entropy, best_split]}
          regressor: {points: 1, needs: [variance, best_split]}
          stopping: {points: 1, needs: [classifier, regressor]}
          max_features: {points: 1, needs: [stopping]}
          splitter: {points: 0.5, needs: [random_split, max_features]}
          pruning: {points: 1, needs: [classifier, regressor]}

      voting:
        title: Voting ensembles
        hours: 2
        tasks:
          hard_voting: 2.5
          soft_voting: 2.5
          classifier_weights: {points: 1.5, needs: [hard_voting, soft_voting]}
          missing_classes: {points: 1, needs: [soft_voting]}
          regressor: 1.5
          regressor_weights: {points: 1, needs: [regressor]}

      bagging:
        title: Bagging
        hours: 3.5
        allow: [sklearn.tree]
        tasks:
          bootstrap_indices: 1
          oob_indices: 0.5
          regressor: 2
          classifier: 2
          max_samples: {points: 1, needs: [regressor, classifier]}
          max_features: {points: 1, needs: [regressor, classifier]}
          oob_regressor: {points: 1, needs: [regressor]}
          oob_classifier: {points: 1, needs: [classifier]}
          oob_patches: {points: 0.5, needs: [max_samples, max_features, oob_regressor, oob_classifier]}

      random_forest:
        title: Random forests and extra-trees
        hours: 3
        allow: [sklearn.tree]
        tasks:
          regressor: 1.5
          classifier: 2
          max_features: {points: 1, needs: [regressor, classifier]}
          tree_size: {points: 0.5, needs: [regressor, classifier]}
          oob_regressor: {points: 1, needs: [regressor]}
          oob_classifier: {points: 1, needs: [classifier]}
          n_jobs: {points: 1, needs: [regressor, classifier]}
          extra_trees: {points: 1.5, needs: [regressor, classifier]}
          extra_trees_options:
            points: 0.5
            needs: [extra_trees, max_features, tree_size, oob_regressor, oob_classifier, n_jobs]

      feature_importance:
        title: Feature importance
        hours: 4
        tasks:
          tree_importances: 2
          forest_importances: {points: 1, needs: [tree_importances]}
          permutation_importance: 2
          scoring: {points: 0.5, needs: [permutation_importance]}
          shapley_values: {points: 2.5, seconds: 5}
          local_surrogate: 2

  - title: Further
    exercises:
      pca:
        title: Principal component analysis
        hours: 2.5
        tasks:
          components: 3
          explained_variance: 2
          transform: {points: 1.5, needs: [components]}
          inverse_transform: {points: 1.5, needs: [components]}
          variance_share: {points: 1, needs: [components, explained_variance]}
          whiten: {points: 1, needs: [explained_variance, transform, inverse_transform]}

      bias_variance:
        title: Bias and variance
        hours: 2
        tasks:
          squared_bias: 1.5
          prediction_variance: 1.5
          expected_error: 1.5
          simulated_predictions: 2
          bootstrap_predictions: 2
          bootstrap_decomposition:
            points: 1.5
            needs: [squared_bias, prediction_variance, expected_error, bootstrap_predictions]

      adaboost:
        title: AdaBoost
        hours: 3
        allow: [sklearn.tree]
        tasks:
          weighted_error: 1
          learner_weight: 1
          reweight: 1
          fit: {points: 2.5, needs: [weighted_error, learner_weight, reweight]}
          early_stopping: {points: 1, needs: [fit]}
          random_state: {points: 0.5, needs: [fit]}
          predict: {points: 2, needs: [fit]}
          staged_predict: {points: 1, needs: [fit]}

      gradient_boosting:
        title: Gradient boosting
        hours: 3
        allow: [sklearn.tree]
        tasks:
          regressor: 2.5
          regressor_stages: {points: 1, needs: [regressor]}
          prior_log_odds: 0.5
          pseudo_residuals: 0.5
          leaf_values: 1.5
          decision_function: {points: 2, needs: [prior_log_odds, pseudo_residuals, leaf_values]}
          classifier_predictions: {points: 1, needs: [decision_function]}
          classifier_stages: {points: 1, needs: [decision_function]}

      kmeans:
        title: k-means clustering
        hours: 3
        forbid: [scipy.cluster]
        tasks:
          assign_clusters: 1
          update_centers: 1.5
          kmeans_plusplus: {points: 2, seconds: 6}
          lloyd: {points: 2.5, needs: [assign_clusters, update_centers]}
          predict: {points: 0.5, needs: [lloyd]}
          score: {points: 0.5, needs: [lloyd]}
          restarts: {points: 2, seconds: 6, needs: [kmeans_plusplus, lloyd]}

      neural_network:
        title: A neural network
        hours: 6
        forbid: [scipy.special.softmax, scipy.special.log_softmax]
        tasks:
          dense_forward: 0.5
          dense_backward: 1
          relu_forward: 0.5
          relu_backward: 0.5
          cross_entropy_forward: 0.5
          cross_entropy_backward: 0.5
          backpropagate:
            points: 1.5
            needs: [dense_forward, dense_backward, relu_forward, relu_backward, cross_entropy_forward, cross_entropy_backward]
          momentum_step: 0.5
          adam_step: 1
          initial_weights: 0.5
          training: {points: 1.5, needs: [backpropagate, momentum_step, adam_step]}
          prediction: {points: 0.5, needs: [training]}
          random_training: {points: 1, seconds: 10, needs: [initial_weights, training, prediction]}
