models:
  - name: squads
    description: >-
      A row a player and team, club or country, that he was seen with. Counts are of the matches
      in the feeds, each once, so they are not career totals.
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: team
        data_type: varchar
        description: The team, named as in `kicks`.
      - name: player_id
        data_type: varchar
        description: '{{ doc("spotkick", "player_id") }}'
      - name: player_name
        data_type: varchar
        description: '{{ doc("spotkick", "player_name") }}'
      - name: is_national_team
        data_type: boolean
        description: Whether the team is a country, at any age.
      - name: position
        data_type: varchar
        description: As in `players`.
      - name: shirt
        data_type: integer
        description: His latest shirt number there, or the one in players.csv.
      - name: n_appearances
        data_type: integer
        description: Matches in which he played.
      - name: n_starts
        data_type: integer
        description: Matches that he started.
      - name: n_captained
        data_type: integer
        description: Matches that he started as captain. NULL if no feed there names captains.
      - name: minutes
        data_type: integer
        description: Minutes played. NULL if no feed lists him there.
      - name: first_year
        data_type: integer
        description: The year in which his first season there starts.
      - name: last_year
        data_type: integer
        description: The year in which his latest season there starts.
      - name: last_seen
        data_type: date
        description: His latest dated match there, on the bench or at a kick included.
      - name: last_started
        data_type: date
        description: The latest match that he started.
      - name: is_listed
        data_type: boolean
        description: Whether players.csv or a squad sheet puts him in this team.
