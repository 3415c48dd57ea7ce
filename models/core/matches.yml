models:
  - name: matches
    description: >-
      A row a match with a penalty, once however many sources hold it. Kicks whose source names no
      match have none.
    columns:
      - name: match_id
        data_type: varchar
        description: As in `kicks`.
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: match_date
        data_type: date
        description: The day. NULL when no source gives it.
      - name: competition
        data_type: varchar
        description: '{{ doc("spotkick", "competition") }}'
      - name: season
        data_type: varchar
        description: '{{ doc("spotkick", "season") }}'
      - name: season_year
        data_type: integer
        description: The year in which the season starts.
      - name: team_a
        data_type: varchar
        description: The first of the two teams in alphabetical order, not the home side.
      - name: team_b
        data_type: varchar
        description: The other team, where it is known.
      - name: n_kicks
        data_type: integer
        description: Its rows in `kicks`, without those that were taken again.
      - name: has_shootout
        data_type: boolean
        description: Whether any of them is a shootout kick.
      - name: sources
        data_type: varchar
        description: The sources that hold any of them.
      - name: is_youth
        data_type: boolean
        description: Whether a source, or a competition's or team's name, marks it as youth football.
