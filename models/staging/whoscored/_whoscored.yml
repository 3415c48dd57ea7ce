models:
  - name: base_whoscored__matches
    description: A row a match file, cut down to the squads and the events that are used.
  - name: stg_whoscored__matches
    description: A row a match, with the id, competition and season that only its path gives.
  - name: stg_whoscored__appearances
    description: A row a player listed for a match.
  - name: stg_whoscored__lineup_changes
    description: A row each time a player starts, comes on or leaves.
  - name: stg_whoscored__kicks
    description: A row a penalty, in metres and the taker's left and right.
  - name: stg_whoscored__issues
    description: A row a match file that was read but not used.
