models:
  - name: kicks
    description: >-
      A row a penalty kick. A kick held by several sources is here once. Left and right are the
      taker's.
    columns:
      - name: kick_id
        data_type: varchar
        description: '{{ doc("spotkick", "kick_id") }}'
        constraints: [{type: not_null}]
      - name: source
        data_type: varchar
        description: '{{ doc("spotkick", "source") }}'
        constraints: [{type: not_null}]
      - name: source_match_id
        data_type: varchar
        description: The source's own id for the match.
      - name: match_id
        data_type: varchar
        description: >-
          The match's id in this warehouse. NULL when the source does not identify matches.
      - name: kick_number
        data_type: integer
        description: >-
          The kick's place among the penalties of its match, from 1. NULL if it was taken again.
      - name: match_date
        data_type: date
        description: The day of the match. NULL when the source has no real dates.
      - name: competition
        data_type: varchar
        description: '{{ doc("spotkick", "competition") }}'
      - name: season
        data_type: varchar
        description: >-
          {{ doc("spotkick", "season") }} With only a date on record, the year of the match.
      - name: season_year
        data_type: integer
        description: >-
          The year in which the season starts; without a season, the year of the match.
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
        constraints: [{type: not_null}]
      - name: kick_type
        data_type: varchar
        description: '{{ doc("spotkick", "kick_type") }}'
        constraints: [{type: not_null}]
      - name: team
        data_type: varchar
        description: '{{ doc("spotkick", "team") }}'
      - name: opponent
        data_type: varchar
        description: The keeper's side, named as `team` is.
      - name: taker_id
        data_type: varchar
        description: The taker's `player_id`. NULL only on an excluded kick.
      - name: keeper_id
        data_type: varchar
        description: The keeper's `player_id`. NULL when the keeper is unknown.
      - name: source_taker_id
        data_type: varchar
        description: The source's own id for the taker.
      - name: source_keeper_id
        data_type: varchar
        description: The source's own id for the keeper.
      - name: taker_name
        data_type: varchar
        description: The taker's name, as in `players`.
      - name: keeper_name
        data_type: varchar
        description: The keeper's name, as in `players`.
      - name: outcome
        data_type: varchar
        description: >-
          `goal`, `saved`, `post`, `off_target`, `missed` where the source does not say how, or
          `retaken` for an attempt that did not stand.
      - name: is_goal
        data_type: boolean
        description: '{{ doc("spotkick", "is_goal") }}'
      - name: foot
        data_type: varchar
        description: '{{ doc("spotkick", "foot") }}'
      - name: x_m
        data_type: double
        description: '{{ doc("spotkick", "x_m") }}'
      - name: z_m
        data_type: double
        description: '{{ doc("spotkick", "z_m") }}'
      - name: goal_line_x_m
        data_type: double
        description: >-
          `x_m` at the goal line. It differs for StatsBomb's saves, recorded where the keeper
          touched the ball.
      - name: goal_line_z_m
        data_type: double
        description: >-
          `z_m` at the goal line, likewise.
      - name: shot_zone
        data_type: varchar
        description: >-
          Where the ball went: `left`, `centre` or `right`. As a source says, unless `x_m`
          contradicts it.
      - name: zone_source
        data_type: varchar
        description: The source that supplied `shot_zone`. Sources draw the centre differently.
      - name: placement
        data_type: varchar
        description: >-
          `dominant` (left for a right-footer), `non_dominant` or `centre`. NULL without foot and
          zone.
      - name: dive_zone
        data_type: varchar
        description: >-
          Where the keeper went, as the taker sees it: `left`, `right`, or `centre` if he stood.
      - name: is_wrong_way
        data_type: boolean
        description: >-
          Whether `dive_zone` differs from `shot_zone`; without both, whether the keeper guessed wrong.
      - name: minute
        data_type: integer
        description: The minute of play, from 1. Added time counts on, so 90+3 is 93.
      - name: score_difference
        data_type: integer
        description: The kicking side's goals less the opponent's, before a kick in play.
      - name: score_state
        data_type: varchar
        description: >-
          Whether the kicking side was `behind`, `level` or `ahead` before a kick in play.
      - name: excluded_reason
        data_type: varchar
        description: >-
          Why the kick is left out of scoring fits: `no_outcome`, `no_taker`, `unrecorded_misses`,
          `picked_for_saves`, or `possible_duplicate` or `retaken`, which count nowhere.
          NULL for a sound kick.
      - name: source_file
        data_type: varchar
        description: '{{ doc("spotkick", "source_file") }}'
      - name: source_row
        data_type: integer
        description: '{{ doc("spotkick", "source_row") }}'
      - name: duplicate_of
        data_type: varchar
        description: For a `possible_duplicate`, the kick that counts in its place.
      - name: shot_height
        data_type: varchar
        description: >-
          `low`, `middle` or `high`: by thirds of the goal from `goal_line_z_m`, or else as a source
          says.
      - name: run_up
        data_type: varchar
        description: The run-up, in the sheet's own words.
      - name: taker_waits
        data_type: boolean
        description: Whether the taker waited for the keeper to move.
      - name: keeper_went_early
        data_type: boolean
        description: Whether the keeper moved before the ball was struck.
      - name: keeper_guessed_right
        data_type: boolean
        description: Whether `dive_zone` is `shot_zone`; without both, as a sheet says.
      - name: video_url
        data_type: varchar
        description: A link to the kick on video, as the sheet gives it.
      - name: note
        data_type: varchar
        description: The analyst's note. Those of several sources are joined by a bar.
      - name: is_youth
        data_type: boolean
        description: Whether a source, or a competition's or team's name, marks it as youth football.
      - name: home_or_away
        data_type: varchar
        description: >-
          Whether the kicking side was at `home`, `away` or, where a sheet says so, on a `neutral`
          ground. NULL at a tournament with one host, whose home side is only a label.
