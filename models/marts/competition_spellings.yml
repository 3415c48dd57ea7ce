models:
  - name: competition_spellings
    description: >
      A row for each known name of each competition in kicks. `leaderboard` looks competitions up
      here.
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: competition
        data_type: varchar
        description: '{{ doc("spotkick", "competition") }}'
        constraints: [{type: not_null}]
      - name: plain_name
        data_type: varchar
        description: The name in lower case, without accents or punctuation.
      - name: n_kicks
        data_type: integer
        description: The competition's kicks, each counted once.
