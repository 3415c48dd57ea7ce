models:
  - name: int_backtest_predictions
    description: >-
      A row a task, predictor, case and event, with the chance given to the event and whether it
      happened. A case is a kick or a shootout.
  - name: int_backtest_cases
    description: >-
      A row a task and case that is scored, with two groups of cases whose errors may go together.
  - name: int_scored_predictions
    description: The predictions of those cases.
  - name: int_calibration_slopes
    description: A row a yes-or-no task and population, with the slope of outcomes on `spotkick`'s log-odds.
  - name: int_backtest_advice
    description: >-
      A row a held-out kick and what it shows (its placement, its height or his waiting), with the
      call and the labels that the plan would have printed that day.
