models:
  - name: base_opta__files
    description: A row a file, with the matches and the players in it, and only the events that are used.
  - name: stg_opta__match_copies
    description: A row a match in a file, with its events in the order of the clock.
  - name: stg_opta__matches
    description: A row a match, however many files and feeds hold it.
  - name: stg_opta__players
    description: A row a player whom any file names.
  - name: stg_opta__appearances
    description: A row a player listed for a match.
  - name: stg_opta__lineup_changes
    description: A row each time a player starts, comes on or leaves.
  - name: stg_opta__kicks
    description: A row a penalty, in metres and the taker's left and right.
  - name: stg_opta__issues
    description: A row a match that was read but not used, or whose players have no names.
