models:
  - name: height_preferences
    description: >-
      A row a taker, with the chance that his next kick is low, which is in the bottom third of the
      goal's height (`height`).
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: player_id
        data_type: varchar
        description: '{{ doc("spotkick", "player_id") }}'
      - name: player_name
        data_type: varchar
        description: '{{ doc("spotkick", "player_name") }}'
      - name: n_kicks
        data_type: integer
        description: Kicks with a known height.
      - name: n_low
        data_type: integer
        description: Those that were low.
      - name: prob_low
        data_type: double
        description: The chance that his next kick in play is low.
      - name: prob_low_lower
        data_type: double
        description: The lower end of the 95% interval of `prob_low`.
      - name: prob_low_upper
        data_type: double
        description: The upper end of the 95% interval of `prob_low`.
      - name: prob_low_in_shootout
        data_type: double
        description: The chance that his next kick in a shootout is low.
      - name: own_record_weight
        data_type: double
        description: The share of the estimate that comes from his own kicks.
      - name: typical_prob_low
        data_type: double
        description: The `prob_low` of a taker with no record.
      - name: typical_prob_low_in_shootout
        data_type: double
        description: The same in a shootout.
      - name: training_weight
        data_type: double
        description: The part of `own_record_weight` that comes from training.
