models:
  - name: stg_sheets__sheets
    description: >
      A row for each sheet that is a source: the mapping file that would speak for it alone, the
      log that it is judged in, and the user's word on what it overlaps and whether it is complete.
  - name: base_sheets__doubted_dates
    description: A row for each kick in a sheet whose date is in the future, or far from its season.
  - name: base_sheets__kicks
    description: A row for each kick in a sheet, with its season read and its match named.
  - name: stg_sheets__unmarked_shootouts
    description: >
      A row for each kick of no stated type that belongs to a shootout (`is_shootout`), or is one
      of suspiciously many in its match.
  - name: stg_sheets__kicks
    description: >
      A row for each kick in a sheet; each sheet is a source. Stops the build with the reader's
      messages if any sheet cannot be read.
  - name: stg_sheets__on_pitch
    description: A row for each player of the kicking side at a kick, where a sheet lists them.
  - name: stg_sheets__cues
    description: A row for each filled cell of a column that a mapping file names under `cues`.
  - name: stg_sheets__issues
    description: A row for each cell, row or column that the reader left out or had to assume.
  - name: stg_sheets__player_links
    description: A row for each rule in player_links.csv.
  - name: stg_sheets__players
    description: A row for each row of players.csv or a squad sheet.
