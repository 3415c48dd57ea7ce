models:
  - name: players
    description: A row a player who took a kick, faced one, or is in any lineup or squad.
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
        constraints: [{type: not_null}]
      - name: player_id
        data_type: varchar
        description: '{{ doc("spotkick", "player_id") }}'
        constraints: [{type: not_null}]
      - name: player_name
        data_type: varchar
        description: '{{ doc("spotkick", "player_name") }}'
      - name: foot
        data_type: varchar
        description: >-
          The usual foot: as players.csv says, else that of most of his penalties, else a stated one,
          else that of most of his other touches.
      - name: is_keeper
        data_type: boolean
        description: >-
          Whether his usual position is in goal. With none on record, whether he was seen there more
          often than taking a kick in play or outfield in a lineup.
      - name: last_team
        data_type: varchar
        description: '{{ doc("spotkick", "last_team") }}'
      - name: last_season
        data_type: varchar
        description: '{{ doc("spotkick", "last_season") }}'
      - name: identity_doubt
        data_type: boolean
        description: '{{ doc("spotkick", "identity_doubt") }}'
      - name: foot_source
        data_type: varchar
        description: >-
          `players.csv` or a squad sheet, `penalties`, the source that states it, or `inferred`.
      - name: foot_apart_from_penalties
        data_type: varchar
        description: What `foot` would be with his penalties hidden, as the backtest needs it.
      - name: position
        data_type: varchar
        description: >-
          `goalkeeper`, `defender`, `midfielder` or `forward`: the usual one, recent seasons
          counting most.
      - name: position_source
        data_type: varchar
        description: >-
          The source of `position`, or `inferred` for a keeper known only by the kicks he faced.
      - name: nationality
        data_type: varchar
        description: The country that he plays for, or else a stated one.
      - name: nationality_source
        data_type: varchar
        description: The source of `nationality`.
      - name: birth_year
        data_type: integer
        description: The year of birth.
      - name: birth_year_source
        data_type: varchar
        description: The source of `birth_year`.
      - name: last_seen
        data_type: date
        description: The latest dated match at which he was in a squad or at a kick.
      - name: last_seen_source
        data_type: varchar
        description: The source of `last_seen`.
      - name: first_year
        data_type: integer
        description: The year in which his first season on record starts.
      - name: last_year
        data_type: integer
        description: The year in which his latest season on record starts.
      - name: n_appearances
        data_type: integer
        description: Matches in the feeds in which he played.
      - name: position_detail
        data_type: varchar
        description: >-
          Where he most often plays within his `position`, if a feed says: `goalkeeper`,
          `centre_back`, `full_back`, `winger`, `striker`, or a `defensive_`, `central_`, `wide_` or
          `attacking_midfielder`.
      - name: is_active
        data_type: boolean
        description: >-
          Whether he was seen in the last two years of his population's data, or `players.csv` or a
          squad sheet lists him. It is false too for one who plays on where the data has stopped.
