models:
  - name: int_sources
    description: A row for each source with kicks, in the order in which they are preferred.
  - name: int_given_players
    description: A row for each row of players.csv or a squad sheet, with its team from either column.
  - name: int_player_mentions
    description: A row for each way a source names a player, by role, team and season.
  - name: int_rows
    description: >
      A row for each row of a source, with what rows are compared on. `node` numbers them, the
      preferred source's first.
