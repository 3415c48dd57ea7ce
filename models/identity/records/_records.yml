# Each source's own account, before any is compared with another. A record is one source's id for a
# player, or one name across all sheets.
models:
  - name: int_player_mentions
    description: A row for each way a source names a player, by role, team and season.
  - name: int_namesakes
    description: A row for each name without an id that is, or may be, several players.
  - name: int_record_mentions
    description: The mentions, each with the id of its record.
  - name: int_player_records
    description: A row a record, with its names, teams and years.
  - name: int_rows
    description: >
      A row for each row of a source, with what rows are compared on. `node` numbers them, the
      preferred source's first.
