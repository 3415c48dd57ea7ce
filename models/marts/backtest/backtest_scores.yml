models:
  - name: backtest_scores
    description: >-
      A row a predictor on a task: how well it foretold each kick from those before it. All
      predictors of a task are scored on the same cases, with chances clipped to 0.001 to 0.999.
    columns:
      - name: task
        data_type: varchar
        description: '{{ doc("spotkick", "backtest_task") }}'
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: predictor
        data_type: varchar
        description: '{{ doc("spotkick", "backtest_predictor") }}'
      - name: n
        data_type: integer
        description: The kicks scored on, or for `shootout_winner` the shootouts.
      - name: log_loss
        data_type: double
        description: The mean of -ln(the chance given to what happened). Lower is better.
      - name: calibration_error
        data_type: double
        description: >-
          The mean gap between predicted and observed rates over ten equal-count bins. Luck alone
          makes it large when n is small.
      - name: log_loss_difference
        data_type: double
        description: >-
          This log loss less `spotkick`'s, so positive where `spotkick` did better. NULL for
          `spotkick`.
      - name: difference_se
        data_type: double
        description: >-
          The standard error of that difference, paired by case and allowing for the same players
          recurring.
      - name: first_pick_accuracy
        data_type: double
        description: >-
          For the tasks of who takes it, how often the likeliest candidate did. Tied candidates share
          the pick.
      - name: calibration_slope
        data_type: double
        description: >-
          For `spotkick` on a yes-or-no task, the slope of a logistic regression of what happened on
          the log-odds given. 1 is calibrated; below it, the chances are spread too widely.
      - name: slope_se
        data_type: double
        description: The standard error of that slope, with the cases taken as independent.
