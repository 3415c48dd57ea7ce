models:
  - name: training_squads
    description: >-
      A row a player and role in a training log, ranked in his squad by his skill in training today
      (`training`). One who has missed its latest year is left out.
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: team
        data_type: varchar
        description: The team of most of his training kicks, if the log names any.
      - name: role
        data_type: varchar
        description: >-
          `taker` or `keeper`.
      - name: rank
        data_type: integer
        description: Place among the squad's takers, or its keepers. 1 is the best.
      - name: player_id
        data_type: varchar
        description: '{{ doc("spotkick", "player_id") }}'
      - name: player_name
        data_type: varchar
        description: '{{ doc("spotkick", "player_name") }}'
      - name: n_kicks
        data_type: integer
        description: Training kicks taken or faced.
      - name: n_goals
        data_type: integer
        description: Those that went in.
      - name: last_date
        data_type: date
        description: The date of the last.
      - name: estimate
        data_type: double
        description: >-
          The chance of a goal in training today, against the squad's own keepers, or takers. A
          keeper wants it low.
      - name: lower
        data_type: double
        description: The lower end of the 95% interval of `estimate`.
      - name: upper
        data_type: double
        description: The upper end of the 95% interval of `estimate`.
      - name: prob_chosen
        data_type: double
        description: >-
          The chance that he is truly among the five best takers, or is the best keeper.
      - name: rival_id
        data_type: varchar
        description: >-
          The first who is left out if he is chosen, or else the last who is chosen. NULL where all
          are.
      - name: rival_name
        data_type: varchar
        description: That player's name.
      - name: kicks_to_separate
        data_type: integer
        description: >-
          Further training kicks by each of the two for an even chance of being 90% sure who is
          better. 0 if that is already so.
      - name: should_take_more
        data_type: boolean
        description: >-
          True where `prob_chosen` is from 0.25 to 0.75, so that his kicks would do most to settle
          the choice.
