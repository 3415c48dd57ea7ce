models:
  - name: backtest_status
    description: >-
      A row a task and population: what the backtest trained and tested on, or why it was skipped.
    columns:
      - name: task
        data_type: varchar
        description: '{{ doc("backtest_task") }}'
      - name: population
        data_type: varchar
        description: '{{ doc("population") }}'
      - name: status
        data_type: varchar
        description: Either `scored` or `skipped`.
      - name: reason
        data_type: varchar
        description: Why it was skipped; otherwise NULL.
      - name: trained_to
        data_type: varchar
        description: The last season, or date, before the split. NULL if there is no split.
      - name: tested_from
        data_type: varchar
        description: The first season, or date, after the split.
      - name: tested_to
        data_type: varchar
        description: The last season, or date, after the split.
      - name: n_trained
        data_type: integer
        description: The kicks that the task's model was fitted on.
      - name: n_tested
        data_type: integer
        description: The kicks or shootouts scored on; 0 if skipped.
