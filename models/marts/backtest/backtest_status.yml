models:
  - name: backtest_status
    description: >-
      A row a task and population: what the backtest trained and tested on, or why it was skipped.
    columns:
      - name: task
        data_type: varchar
        description: '{{ doc("spotkick", "backtest_task") }}'
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: status
        data_type: varchar
        description: Either `scored` or `skipped`.
      - name: reason
        data_type: varchar
        description: Why it was skipped; otherwise NULL.
      - name: trained_to
        data_type: varchar
        description: The last season, or date, that the first fit saw. NULL if there is none.
      - name: tested_from
        data_type: varchar
        description: The season, or date, of the first case scored.
      - name: tested_to
        data_type: varchar
        description: The season, or date, of the last case scored.
      - name: n_trained
        data_type: integer
        description: The task's kicks before the first fit.
      - name: n_tested
        data_type: integer
        description: The kicks or shootouts scored on; 0 if skipped.
      - name: n_fits
        data_type: integer
        description: How often the model was fitted as its kicks grew.
