models:
  - name: coverage
    description: >-
      A row a source, population, competition and season: what the source supplies there. Counts are
      of the source's own records, except those that say they count `kicks`.
    columns:
      - name: source
        data_type: varchar
        description: '{{ doc("spotkick", "source") }}'
        constraints: [{type: not_null}]
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
        constraints: [{type: not_null}]
      - name: competition
        data_type: varchar
        description: '{{ doc("spotkick", "competition") }}'
      - name: season
        data_type: varchar
        description: '{{ doc("spotkick", "season") }}'
      - name: n_records
        data_type: bigint
        description: Kicks in the source, including those another source also holds.
      - name: n_kicks
        data_type: bigint
        description: >-
          Rows of `kicks` credited to this source, without possible duplicates or retaken kicks.
          A shared kick is credited to one source.
      - name: n_excluded
        data_type: bigint
        description: Those rows of `kicks` that have an `excluded_reason`.
      - name: n_unrecorded_misses
        data_type: bigint
        description: Those rows of `kicks` that are excluded for unrecorded misses.
      - name: n_goals
        data_type: bigint
        description: Records of a goal.
      - name: n_shootout
        data_type: bigint
        description: Records of a shootout kick.
      - name: n_training
        data_type: bigint
        description: Records of a training kick.
      - name: n_with_keeper
        data_type: bigint
        description: Records that identify the keeper.
      - name: n_with_foot
        data_type: bigint
        description: Records that give the kicking foot.
      - name: n_with_shot_zone
        data_type: bigint
        description: Records that give the shot zone, or a position that implies it.
      - name: n_with_coordinates
        data_type: bigint
        description: Records that give both `x_m` and `z_m`.
      - name: n_with_dive
        data_type: bigint
        description: Records that give the keeper's dive.
      - name: n_with_lineup
        data_type: bigint
        description: Records that say who was on the pitch.
      - name: first_date
        data_type: date
        description: The day of the earliest kick. NULL when the source has no real dates.
      - name: last_date
        data_type: date
        description: The day of the latest kick. NULL when the source has no real dates.
      - name: is_population_assumed
        data_type: boolean
        description: >-
          Whether the source left the population of some records unsaid, so that it was inferred
          from the competition's name or `women_competitions`, or else taken as `men`.
      - name: is_kick_type_assumed
        data_type: boolean
        description: >-
          Whether the source left the kick type of some records unsaid, so that it was taken as
          `in_play`.
      - name: is_simulated
        data_type: boolean
        description: Whether these are the demo's invented kicks.
      - name: n_picked_for_saves
        data_type: bigint
        description: Rows of `kicks` that are excluded because the sheet seems picked for its saves.
      - name: n_possible_duplicates
        data_type: bigint
        description: Rows of `kicks` that may repeat another source's, and so are not in `n_kicks`.
