models:
  - name: stg_data_files
    description: >
      A row a data file, with the reader that takes it. A data file that no reader takes stops the
      build.
  - name: stg_kicks
    description: >
      A row a kick in a source, keyed by source_file and source_row, before sources are merged.
      What a source leaves unsaid of population and kick type is assumed here, and marked.
  - name: stg_appearances
    description: >
      A row a player listed for a match of a feed, keyed by source, source_match_id and
      source_player_id. `minutes` leaves out added time and is 0 only for an unused substitute.
      `n_left` and `n_right` count his events in the match that show a foot, other than penalties.
  - name: stg_on_pitch
    description: A row a player of the kicking side at a kick in a source.
  - name: stg_doubted_dates
    description: >
      A row a date that is read as unknown. One in the future comes `due_at` a Unix time, from which
      the same files give another build.
