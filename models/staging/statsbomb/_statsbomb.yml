models:
  - name: base_statsbomb__events
    description: A row an events file, cut down to the events that matter to penalties.
  - name: base_statsbomb__lineups
    description: A row a lineups file, for nicknames and first positions.
  - name: base_statsbomb__matches
    description: A row a file of matches.
  - name: stg_statsbomb__events
    description: A row a kept event of a match with a penalty.
  - name: stg_statsbomb__squads
    description: A row a player who started or came on in such a match.
  - name: stg_statsbomb__kicks
    description: A row a penalty, in metres and the taker's left and right.
  - name: stg_statsbomb__on_pitch
    description: A row a player of the kicking side on the pitch at a penalty.
