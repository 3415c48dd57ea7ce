models:
  - name: parameter_draws
    description: >-
      A row a parameter of a fit. One that the data says nothing about is drawn from its prior, and
      is not in `model_parameters`.
    columns:
      - &model {name: model, data_type: varchar, description: '{{ doc("spotkick", "model") }}'}
      - &population {name: population, data_type: varchar, description: '{{ doc("spotkick", "population") }}'}
      - {name: parameter, data_type: varchar, description: The parameter's name.}
      - &draws
        name: draws
        data_type: float[]
        description: The kept draws, paired by position across the rows of one model and population.

  - name: effect_draws
    description: >-
      A row a player's effect in a fit, in log-odds. In a shootout, `conversion` counts only
      `shootout_carry` of it. A player with no row has no kick in the fit, and his effect is a fresh
      Normal draw around 0 with that effect's sd.
    columns:
      - *model
      - *population
      - name: effect
        data_type: varchar
        description: "`taker`, `keeper` or `selection`."
      - {name: player_id, data_type: varchar, description: '{{ doc("spotkick", "player_id") }}'}
      - *draws

  - name: zone_draws
    description: >-
      A row a zone for a taker's placement, or for a keeper's dives against one foot. Draws are
      probabilities, and a player's three zones sum to 1.
    columns:
      - *model
      - *population
      - name: player_id
        data_type: varchar
        description: The taker or keeper. NULL stands for one with no record.
      - {name: foot, data_type: varchar, description: "The taker's foot, for `dive`."}
      - name: zone
        data_type: varchar
        description: >-
          `dominant`, `non_dominant` or `centre` for `placement`; the taker's `left`, `centre` or
          `right` for `dive`.
      - *draws

  - name: kick_expectations
    description: >-
      A row a fitted kick and role, with what would be expected of anyone else in that player's place.
      `leaderboard` sets a part of a record against these.
    columns:
      - *model
      - *population
      - {name: role, data_type: varchar, description: "`taker` or `keeper`."}
      - {name: kick_id, data_type: varchar, description: '{{ doc("spotkick", "kick_id") }}'}
      - name: log_odds
        data_type: double
        description: >-
          Of the model's event, for a player drawn from all in that role, against this opponent, in
          this season and kind of kick.
      - name: carry
        data_type: double
        description: What a player's effect in play is multiplied by in this kick.
      - name: unshared_sd
        data_type: double
        description: In training, the spread in log-odds of the skill that does not reach a match. Else 0.

  - name: season_levels
    description: A row a kick type and season, with the model's event between two average players.
    columns:
      - *model
      - *population
      - {name: kick_type, data_type: varchar, description: "`in_play` or `shootout`."}
      - {name: season_year, data_type: integer, description: The year in which the season starts. NULL is today.}
      - {name: log_odds, data_type: double, description: The posterior median.}
      - {name: sd, data_type: double, description: The posterior sd.}

  - name: term_values
    description: >-
      A row a term of `conversion` and a situation or taker, with what the term multiplies today. The log-odds of a goal are the sum of value
      times draw over a situation's rows and the taker's, plus the two players' effects.
    columns:
      - {name: kick_type, data_type: varchar, description: "`in_play` or `shootout`."}
      - {name: from_round, data_type: integer, description: A situation holds from this round until the next listed. 0 in play.}
      - {name: standard_gap, data_type: integer, description: "1 if the taker's side is the higher, -1 if the keeper's is, else 0."}
      - {name: player_id, data_type: varchar, description: The taker. NULL in a situation's rows.}
      - {name: term, data_type: varchar, description: A `parameter` of `parameter_draws`.}
      - {name: value, data_type: double, description: A term whose value is 0 has no row.}
