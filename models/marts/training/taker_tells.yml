models:
  - name: taker_tells
    description: >-
      Two rows a taker, cue and value of it: whether it gives away his side, and whether it changes
      his scoring. Training and match kicks count alike.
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
      - name: cue
        data_type: varchar
        description: A column's name, such as `run_up`, as in `kick_cues`.
      - name: cue_value
        data_type: varchar
        description: One of its values.
      - name: shot_zone
        data_type: varchar
        description: >-
          The zone that the value most points to, as the taker sees it. NULL in a row on scoring.
      - name: n_kicks
        data_type: integer
        description: His kicks with that value.
      - name: is_clear
        data_type: boolean
        description: True where `p_value` is at most 0.02. Any other row may well be chance.
      - name: tells_of
        data_type: varchar
        description: >-
          `side` or `scoring`.
      - name: n_shown
        data_type: integer
        description: Those of `n_kicks` that went to `shot_zone`, or that went in.
      - name: n_other_kicks
        data_type: integer
        description: His kicks with any other value.
      - name: n_other_shown
        data_type: integer
        description: Those of them that did.
      - name: n_training_kicks
        data_type: integer
        description: Those of `n_kicks` that were in training.
      - name: p_value
        data_type: double
        description: >-
          At most how often chance would give a tell as strong, among all the population's takers
          and cues.
