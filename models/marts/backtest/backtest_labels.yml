models:
  - name: backtest_labels
    description: >-
      A row a label of `dive_calls` and the keeper's sheet, with how often it came true on the kicks
      that it would have been printed for, going by earlier kicks alone.
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: label
        data_type: varchar
        description: >-
          `own_habit` foretells a shot to the non-dominant side, `uses_the_middle` one to the centre,
          `keeps_it_low` one in the bottom third, `lifts_it` one above that, and `waits` that he
          waits for the keeper to move.
      - name: n_kicks
        data_type: integer
        description: The kicks that had the label, and that record whether it came true.
      - name: n_takers
        data_type: integer
        description: Their takers.
      - name: share
        data_type: double
        description: The share of those kicks on which it came true. NULL if there are none.
      - name: share_lower
        data_type: double
        description: The lower end of its 95% Wilson interval, widened for clustering on the taker.
      - name: share_upper
        data_type: double
        description: The upper end of that interval.
      - name: typical_share
        data_type: double
        description: The same share for a typical taker, in sources that draw zones in the same way.
