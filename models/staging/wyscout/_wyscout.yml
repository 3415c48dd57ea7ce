models:
  - name: base_wyscout__events
    description: A row an events file, cut down to penalties, save attempts and goals.
  - name: base_wyscout__matches
    description: A row a file of matches.
  - name: base_wyscout__names
    description: A row for players.json and one for teams.json.
  - name: stg_wyscout__players
    description: A row a player, with a readable name.
  - name: stg_wyscout__sides
    description: A row a team in a match, with its starters, bench and substitutions.
  - name: stg_wyscout__events
    description: A row a kept event, with its moment on the clock that lineups use.
  - name: stg_wyscout__lineup_changes
    description: A row each time a player starts, comes on or leaves.
  - name: stg_wyscout__kicks
    description: A row a penalty, with its zone in the taker's left and right.
  - name: stg_wyscout__on_pitch
    description: A row a player of the kicking side on the pitch at a penalty.
