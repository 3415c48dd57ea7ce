models:
  - name: int_timed_kicks
    description: >-
      A row a kick that the backtest can place in time. It is predicted from what was known on the
      day `asked_on`, and is itself known from `known_on`. Where a population has no time order
      these days are made up from the order of each taker's rows, and serve only the habits' tasks.
  - name: int_fold_kicks
    description: >-
      A row a kick and backtest fold, which is one fit for one task. A kick is either fitted on or
      `is_held_out`. A held-out kick is predicted in the one fold where it has `asked_on`.
