models:
  - name: taker_rankings
    description: >-
      A row a taker, ranked by his chance of scoring in play today (`conversion`).
    columns: &ranking_columns
      - &population
        name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - &player_id
        name: player_id
        data_type: varchar
        description: '{{ doc("spotkick", "player_id") }}'
      - &player_name
        name: player_name
        data_type: varchar
        description: '{{ doc("spotkick", "player_name") }}'
      - &rank
        name: rank
        data_type: integer
        description: Place by `added_prob_median`, and so by `prob_median`. 1 is the best.
      - &rank_lower
        name: rank_lower
        data_type: integer
        description: "The best rank in the 95% interval: the smaller number."
      - &rank_upper
        name: rank_upper
        data_type: integer
        description: The worst rank in the 95% interval.
      - &n_kicks
        name: n_kicks
        data_type: integer
        description: Kicks taken or faced, among those fitted.
      - &n_successes
        name: n_successes
        data_type: integer
        description: >-
          Those with the modelled event: a goal, or a dive the wrong way. A keeper wants few.
      - &observed_rate
        name: observed_rate
        data_type: double
        description: "`n_successes / n_kicks`, with no shrinking and no allowance for opponents."
      - &added_prob_median
        name: added_prob_median
        data_type: double
        description: >-
          The change this player makes to the event's probability, against an average opponent in
          play. A good keeper's is negative.
      - &added_prob_lower
        name: added_prob_lower
        data_type: double
        description: The lower end of the 95% interval of `added_prob_median`.
      - &added_prob_upper
        name: added_prob_upper
        data_type: double
        description: The upper end of the 95% interval of `added_prob_median`.
      - &prob_median
        name: prob_median
        data_type: double
        description: >-
          The event's probability with this player, against an average opponent in play: an average
          player's, plus `added_prob_median`.
      - &prob_lower
        name: prob_lower
        data_type: double
        description: The lower end of the 95% interval of `prob_median`.
      - &prob_upper
        name: prob_upper
        data_type: double
        description: The upper end of the 95% interval of `prob_median`.
      - &prob_better_than_average
        name: prob_better_than_average
        data_type: double
        description: The chance that the player is truly better than average.
      - &last_team
        name: last_team
        data_type: varchar
        description: '{{ doc("spotkick", "last_team") }}'
      - &last_season
        name: last_season
        data_type: varchar
        description: '{{ doc("spotkick", "last_season") }}'
      - &identity_doubt
        name: identity_doubt
        data_type: boolean
        description: '{{ doc("spotkick", "identity_doubt") }}'
      - &is_mostly_assumed
        name: is_mostly_assumed
        data_type: boolean
        description: >-
          True when these kicks hardly change the prior on the spread of skill, so that it is mostly
          assumed, by default from men's data.
      - &is_from_training
        name: is_from_training
        data_type: boolean
        description: >-
          True when the population has no match kick that counts, and is ranked on training kicks.
          What is typical of a match is then all assumed.
      - &n_training_kicks
        name: n_training_kicks
        data_type: integer
        description: Those of `n_kicks` that were in training.
      - &training_weight
        name: training_weight
        data_type: double
        description: >-
          The share of the estimate that rests on training, by a link to matches that is assumed.
          NULL where `wrong_way` is fitted to training itself.

  - name: keeper_rankings
    description: >-
      A row a keeper, ranked by how far he lowers the chance of a goal (`conversion`). Any failure
      counts for him, misses too.
    columns: *ranking_columns

  - name: taker_deception_rankings
    description: >-
      A row a taker, ranked by how often he sends the keeper the wrong way (`wrong_way`).
    columns: *ranking_columns

  - name: keeper_reading_rankings
    description: >-
      A row a keeper, ranked by how seldom he goes the wrong way (`wrong_way`).
    columns: *ranking_columns

  - name: footballer_rankings
    description: >-
      A row a player who took a kick or was on the pitch for one, ranked by his chance of scoring
      (`conversion`). A taker's figures are those of `taker_rankings`.
    columns:
      - *population
      - *player_id
      - *player_name
      - *rank
      - *rank_lower
      - *rank_upper
      - *n_kicks
      - *n_successes
      - *observed_rate
      - *added_prob_median
      - *added_prob_lower
      - *added_prob_upper
      - *prob_median
      - *prob_lower
      - *prob_upper
      - *prob_better_than_average
      - *last_team
      - *last_season
      - *identity_doubt
      - *is_mostly_assumed
      - name: n_opportunities
        data_type: integer
        description: Kicks in play, and shootouts, for which a lineup has him on the pitch.
      - name: is_extrapolated
        data_type: boolean
        description: >-
          True if he has no kick that counts, so that the estimate is a typical taker's.
      - name: is_keeper
        data_type: boolean
        description: As in players.
      - *is_from_training
      - *n_training_kicks
      - *training_weight
