models:
  - name: int_backtest_outcomes
    description: >-
      A row a kick and event of the tasks `goal`, `wrong_way` and `placement`, on either side of
      the split, with whether the event happened.
  - name: int_backtest_candidates
    description: A row a player who could have taken a kick after the split.
  - name: int_backtest_parameters
    description: A row a fit on the past, with every `stride`-th draw of each parameter.
  - name: int_backtest_effects
    description: >-
      A row a fit on the past and effect of a player met after the split, with draws paired to
      the parameters'. Those of a player whom the fit never saw are fresh.
  - name: int_backtest_predictions
    description: >-
      A row a task, predictor, case and event, with the chance given to the event and whether it
      happened. A case is a kick or a shootout.
