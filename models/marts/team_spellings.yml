models:
  - name: team_spellings
    description: >
      A row for each name of each team in team_names, reduced to the words that tell teams apart.
      The SQL functions look teams up here.
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: team
        data_type: varchar
        description: The team, as kicks, matches and squads name it.
        constraints: [{type: not_null}]
      - name: plain_name
        data_type: varchar
        description: The name in lower case, without accents or such words as FC and Women.
      - name: n_players
        data_type: integer
        description: The team's rows in squads, which say how well known it is.
