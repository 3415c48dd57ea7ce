models:
  - name: player_counts
    description: >-
      A row a player, with the raw record behind the rankings. Training kicks are in it, and
      excluded kicks are not, unless a setting says otherwise.
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
        constraints: [{type: not_null}]
      - name: player_id
        data_type: varchar
        description: '{{ doc("spotkick", "player_id") }}'
        constraints: [{type: not_null}]
      - name: player_name
        data_type: varchar
        description: '{{ doc("spotkick", "player_name") }}'
      - name: n_taken
        data_type: integer
        description: Kicks taken.
      - name: n_scored
        data_type: integer
        description: Kicks scored.
      - name: n_shootout_taken
        data_type: integer
        description: Kicks taken in shootouts.
      - name: n_shootout_scored
        data_type: integer
        description: Kicks scored in shootouts.
      - name: n_dominant
        data_type: integer
        description: Kicks to the dominant side, which is left for a right-footer.
      - name: n_non_dominant
        data_type: integer
        description: Kicks to the other side.
      - name: n_centre
        data_type: integer
        description: Kicks down the centre, among those whose foot is known.
      - name: n_taken_with_dive
        data_type: integer
        description: Kicks taken for which both the shot zone and the dive are known.
      - name: n_sent_wrong_way
        data_type: integer
        description: Those at which the keeper went to another zone.
      - name: n_faced
        data_type: integer
        description: Kicks faced in goal.
      - name: n_conceded
        data_type: integer
        description: Kicks faced that were scored.
      - name: n_saved
        data_type: integer
        description: >-
          Kicks faced that are recorded as saved. A source that only says `missed` adds none.
      - name: n_faced_with_dive
        data_type: integer
        description: Kicks faced for which both the shot zone and the dive are known.
      - name: n_went_wrong_way
        data_type: integer
        description: Those at which this keeper went to another zone.
      - name: n_on_pitch
        data_type: integer
        description: Kicks by the player's side at which a lineup has the player on the pitch.
      - name: n_left_out
        data_type: integer
        description: Kicks taken or faced that the other counts leave out, but for possible duplicates.
      - name: experience
        data_type: double
        description: >-
          ln(1 + kicks taken in play / 5), to a tenth, with any that are left out. In a shootout,
          `conversion` adds this times its `experience_term`. A long training record draws it towards
          the mean of all who train.
