models:
  - name: player_form
    description: >-
      A row a player and role, with how far his skill has moved over his record, beside that of
      those around him. Under 20 dated kicks, it gives only what is assumed of anyone.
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
      - name: role
        data_type: varchar
        description: >-
          `taker` or `keeper`.
      - name: change
        data_type: double
        description: >-
          The change in his chance of scoring, or a keeper's of stopping, from his first kick to his
          last. Above zero is better.
      - name: lower
        data_type: double
        description: The lower end of the 95% interval of `change`.
      - name: upper
        data_type: double
        description: The upper end of the 95% interval of `change`.
      - name: verdict
        data_type: varchar
        description: >-
          `improving` or `slipping` where the interval leaves out zero. Short of that, `perhaps
          improving` or `perhaps slipping` where `prob_changed` is 0.4 or more, or else `cannot tell`.
      - name: prob_changed
        data_type: double
        description: The chance that he is one of the few whose skill moves far, and that way.
      - name: rests_on
        data_type: varchar
        description: >-
          `training` or `matches`, whichever he has more kicks in. Only form in training reaches his
          chances.
      - name: n_kicks
        data_type: integer
        description: Kicks taken or faced there.
      - name: first_date
        data_type: date
        description: The date of the first.
      - name: last_date
        data_type: date
        description: The date of the last.
