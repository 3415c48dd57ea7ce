models:
  - name: player_link_doubts
    description: >
      A row for each doubt about who is who, most kicks first. Settle one by copying `player_a` and
      `player_b` into player_links.csv, and it leaves this table.
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: doubt
        data_type: varchar
        description: >
          `linked` (made one player on thin evidence), `not_linked` (kept apart, but may be one),
          `split_by_team` (one team's part of a name that several players share) or
          `likely_namesakes` (kept as one, but may be several).
        constraints: [{type: not_null}]
      - name: player_a
        data_type: varchar
        description: A player's id, or a former id from `player_aliases`.
        constraints: [{type: not_null}]
      - name: player_b
        data_type: varchar
        description: The other id; NULL where the doubt is about one name.
      - name: name_a
        data_type: varchar
        description: A name that goes with `player_a`.
      - name: name_b
        data_type: varchar
        description: A name that goes with `player_b`.
      - name: evidence
        data_type: varchar
        description: What raised the doubt.
      - name: n_kicks
        data_type: integer
        description: Kicks taken or faced under these ids, counted in every source that holds them.
      - name: to_overrule
        data_type: varchar
        description: The line of player_links.csv that decides it the other way.
