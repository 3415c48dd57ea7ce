models:
  - name: int_match_pairs
    description: >
      A row for each two rows of different sources that are of the same match, or, undated, of the
      same two teams in a season. Found before players are linked, so names are only more or less alike.
