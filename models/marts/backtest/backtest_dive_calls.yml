models:
  - name: backtest_dive_calls
    description: >-
      A row a rule for diving, with its worth on the kicks of the backtest's task `placement`. Each
      dive is credited with the `dive` model's chance of no goal, given where the shot then went.
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: rule
        data_type: varchar
        description: >-
          Either `guessing` a side; or the `foot` alone, which is always the dominant side; or
          `foot_and_record`, the call that `dive_calls` and the plan would have given.
      - name: n
        data_type: integer
        description: The kicks scored on.
      - name: stops_per_100
        data_type: double
        description: Kicks in 100 that do not go in, misses included.
      - name: difference
        data_type: double
        description: Those less the stops by the `foot` alone, for which it is NULL.
      - name: difference_se
        data_type: double
        description: Its standard error, paired by kick and clustered on the taker.
