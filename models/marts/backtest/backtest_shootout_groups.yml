models:
  - name: backtest_shootout_groups
    description: >-
      A row a predictor and a group of shootout kicks: the chance that it gave them beforehand, beside
      the share that scored. A kick may be in several groups.
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: predictor
        data_type: varchar
        description: '{{ doc("spotkick", "backtest_predictor") }}'
      - name: kicks_among
        data_type: varchar
        description: >-
          `all_kicks`; a side's `first_kicks`, or its `sixth_and_later`; or by takers who on that day
          had `no_earlier_kick`, were `never_chosen_in_a_lineup`, or were `regular_takers`, with five
          or more kicks in play; by `keepers`; or by the `higher_sides` or `lower_sides` of a mismatch.
      - name: n
        data_type: integer
        description: The kicks in the group.
      - name: mean_predicted
        data_type: double
        description: Their mean chance.
      - name: observed_rate
        data_type: double
        description: The share that scored.
      - name: observed_lower
        data_type: double
        description: The lower end of that share's 95% Wilson interval.
      - name: observed_upper
        data_type: double
        description: The upper end of that share's 95% Wilson interval.
