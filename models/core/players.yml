models:
  - name: players
    description: A row a player who took a kick, faced one, or was on the pitch for his side's.
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("population") }}'
        constraints: [{type: not_null}]
      - name: player_id
        data_type: varchar
        description: '{{ doc("player_id") }}'
        constraints: [{type: not_null}]
      - name: player_name
        data_type: varchar
        description: '{{ doc("player_name") }}'
      - name: foot
        data_type: varchar
        description: The foot used for most of the player's kicks; in a tie, for the latest.
      - name: is_keeper
        data_type: boolean
        description: Whether the player is seen in goal more often than in an outfield lineup.
      - name: last_team
        data_type: varchar
        description: '{{ doc("last_team") }}'
      - name: last_season
        data_type: varchar
        description: '{{ doc("last_season") }}'
      - name: identity_doubt
        data_type: boolean
        description: '{{ doc("identity_doubt") }}'
