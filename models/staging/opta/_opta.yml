models:
  - name: base_opta__files
    description: A row a file, with the matches and the players in it, and only the events that are used.
  - name: stg_opta__players
    description: A row a player whom any file names.
