models:
  - name: team_standards
    description: >-
      A row a team, with its standard where the data ends. The shootout functions and the plan take
      it from here, unless it is stated.
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: team
        data_type: varchar
        description: Its name, as in `kicks`.
      - name: standard
        data_type: varchar
        description: >-
          `top_flight` for a side of a top league, a national team, or a club that plays abroad and
          whose league is not on record. `lower` for any other.
      - name: competition
        data_type: varchar
        description: The competition that last showed a club to be of the top flight; otherwise NULL.
      - name: season
        data_type: varchar
        description: The season in which it did.
