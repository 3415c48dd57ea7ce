models:
  - name: base_wyscout__events
    description: A row an events file, cut down to penalties, saves, goals and what shows a foot.
  - name: base_wyscout__matches
    description: A row a file of matches.
  - name: base_wyscout__names
    description: A row for players.json and one for teams.json.
  - name: stg_wyscout__teams
    description: A row a team.
  - name: stg_wyscout__players
    description: A row a player, with a readable name and what is stated of him.
  - name: stg_wyscout__sides
    description: A row a team in a match, with its starters, bench and substitutions.
  - name: stg_wyscout__events
    description: A row a kept event, substitution or dismissal, with its moment on one clock.
  - name: stg_wyscout__matches
    description: A row a match that is listed or has events.
  - name: stg_wyscout__lineups
    description: A row a player listed for a match.
  - name: stg_wyscout__kicks
    description: A row a penalty, with its zone in the taker's left and right.
