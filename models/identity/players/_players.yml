models:
  - name: int_links_from_kicks
    description: A row for each two records that seem to have taken or faced the same kick.
  - name: int_alike_records
    description: A row for each two records with alike names, and the points for their being one.
  - name: int_link_rules
    description: A row for each two records that player_links.csv rules on.
  - name: int_player_links
    description: Every candidate link, best evidence first.
  - name: int_record_players
    description: A row a record, with the player it belongs to.
  - name: int_player_names
    description: A row a player, with the name to print.
