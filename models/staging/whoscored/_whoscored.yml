models:
  - name: base_whoscored__matches
    description: A row a match file, cut down to the squads and the events that are used.
  - name: base_whoscored__squad_lists
    description: A row a file of the squads that were announced for a competition.
  - name: stg_whoscored__match_copies
    description: A row a match in a JSON file or a table.
  - name: stg_whoscored__matches
    description: A row a match, with the competition and season that its path or its table gives.
  - name: stg_whoscored__lineups
    description: A row a player listed for a match, as its file has him.
  - name: stg_whoscored__players
    description: A row a player whom any file names, with what a squad list adds to that.
  - name: stg_whoscored__appearances
    description: A row a player listed for a match, with all that is known of him.
  - name: stg_whoscored__lineup_changes
    description: A row each time a player starts, comes on or leaves.
  - name: stg_whoscored__kicks
    description: A row a penalty, in metres and the taker's left and right.
  - name: stg_whoscored__issues
    description: A row a match file that was read but not used.
