models:
  - name: backtest_calibration
    description: >-
      A row a tenth of a predictor's chances on a task, with how often the event then happened.
      `placement` gives a chance for each zone, and `taker_choice` one for each candidate.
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
      - name: bin
        data_type: integer
        description: From 1, the lowest chances, to 10.
      - name: n
        data_type: integer
        description: The chances in the bin.
      - name: mean_predicted
        data_type: double
        description: Their mean, after clipping.
      - name: observed_rate
        data_type: double
        description: The share of their events that happened.
      - name: observed_lower
        data_type: double
        description: The lower end of that share's 95% Wilson interval.
      - name: observed_upper
        data_type: double
        description: The upper end of that share's 95% Wilson interval.
