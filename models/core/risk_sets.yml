models:
  - name: risk_sets
    description: >-
      A row a player of the kicking side on the pitch at a kick: those who could have taken it.
      Kicks from sources without lineups have no rows.
    columns:
      - name: kick_id
        data_type: varchar
        description: '{{ doc("spotkick", "kick_id") }}'
        constraints: [{type: not_null}]
      - name: player_id
        data_type: varchar
        description: '{{ doc("spotkick", "player_id") }}'
        constraints: [{type: not_null}]
      - name: source_player_id
        data_type: varchar
        description: The source's own id for the player.
      - name: is_taker
        data_type: boolean
        description: Whether this player took the kick.
        constraints: [{type: not_null}]
      - name: is_keeper
        data_type: boolean
        description: Whether this player is the kicking side's goalkeeper.
        constraints: [{type: not_null}]
      - name: is_listed
        data_type: boolean
        description: False for a taker whom the lineup lacks, and who was added.
