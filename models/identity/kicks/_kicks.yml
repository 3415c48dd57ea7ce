models:
  - name: int_kick_traits
    description: >
      A row for each row of a source, with its linked players and teams, and the chance that
      another kick would agree with it. Empty if there is one source.
  - name: int_pairs_in_matches
    description: A row for each two rows of one match that fit each other.
  - name: int_pairs_in_runs
    description: A row for each two rows in a run that two sources share, row for row.
  - name: int_pairs_in_copies
    description: A row for each row of a sheet and its counterpart in a copy, in any order.
  - name: int_compared_rows
    description: A row for each two rows of one taker and season, with the odds from what they agree on.
  - name: int_pairs_beyond_chance
    description: A row for each two rows that agree, with how far their logs bear that out.
  - name: int_kick_pairs
    description: >
      A row for each two rows that are (`is_same`) or may be one kick, best first, after the
      mapping files' rulings.
  - name: int_kick_records
    description: A row for each row of a source, with the kick that it became.
  - name: int_kick_matches
    description: A row for each kick whose match is known, with its place in that match.
