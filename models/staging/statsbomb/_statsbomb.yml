models:
  - name: base_statsbomb__competitions
    description: A row for competitions.json, which alone says what is youth football.
  - name: base_statsbomb__events
    description: A row an events file, cut down to the events that are used and counts of each foot.
  - name: base_statsbomb__lineups
    description: A row a lineups file.
  - name: base_statsbomb__matches
    description: A row a file of matches.
  - name: stg_statsbomb__matches
    description: A row a match that has events, listed or not.
  - name: stg_statsbomb__events
    description: A row a kept event.
  - name: stg_statsbomb__players
    description: A row a player, with his nickname and nationality from any match.
  - name: stg_statsbomb__lineups
    description: A row a player who played in a match or is in its lineups file.
  - name: stg_statsbomb__kicks
    description: A row a penalty, in metres and the taker's left and right.
