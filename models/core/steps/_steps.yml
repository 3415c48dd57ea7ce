models:
  - name: int_sightings
    description: A row for each time that a player is in a match's squad, or at a kick.
  - name: int_listed_players
    description: A row for each row of players.csv, with the player that it means.
  - name: int_player_facts
    description: A row a player and fact, such as his foot, with the best claim and its source.
