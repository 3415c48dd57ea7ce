models:
  - name: player_name_words
    description: >
      A row for each word of each name that a player is on record under. The SQL functions look
      names up here.
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: player_id
        data_type: varchar
        description: The player's id.
        constraints: [{type: not_null}]
      - name: word
        data_type: varchar
        description: The word, in lower case and without accents. Digits are words of their own.
        constraints: [{type: not_null}]
      - name: plain_name
        data_type: varchar
        description: Every word of that name, separated by spaces.
      - name: kind
        data_type: varchar
        description: >
          `usual` for a name no longer than the one he is shown by, `fuller` for a longer one, and
          `initials` for the first letters of a name of three words or more.
      - name: prominence
        data_type: double
        description: >
          How likely he is to be the one meant, beside his namesakes: one, plus his kicks taken and
          faced, plus his appearances.
