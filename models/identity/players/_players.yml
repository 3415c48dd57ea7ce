models:
  - name: int_links_from_kicks
    description: A row for each two records that seem to have taken or faced the same kick.
  - name: int_alike_names
    description: A row for each two records with alike names, and what else they have in common.
  - name: int_links_from_names
    description: The pairs of alike names in which each record is the other's best fit.
  - name: int_link_rules
    description: A row for each two records that player_links.csv rules on.
  - name: int_player_links
    description: Every candidate link, best evidence first.
  - name: int_record_players
    description: A row a record, with the player it belongs to.
  - name: int_identities
    description: A row a player.
