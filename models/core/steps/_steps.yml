models:
  - name: int_record_players
    description: >
      A row for each source's id for a player, and each bare name at each team, with the player
      that it belongs to. Stops the build if player_links.csv cannot be followed.
  - name: int_identified_mentions
    description: A row for each of `int_player_mentions`, with its player and team.
  - name: int_player_names
    description: A row a player, with the name to print.
  - name: int_kick_records
    description: A row for each row of a source, with its kick, match, players and teams.
  - name: int_kick_matches
    description: A row for each kick whose match is known, with its place in that match.
  - name: int_collection_faults
    description: A row for each kick that is left out of scoring for how its sources were collected.
  - name: int_sightings
    description: A row for each time that a player is in a match's squad, or at a kick.
  - name: int_listed_players
    description: A row for each row of players.csv or a squad sheet, with the player that it means.
  - name: int_player_facts
    description: A row a player and fact, such as his foot, with the best claim and its source.
