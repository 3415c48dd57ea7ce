models:
  - name: goal_probability_grid
    description: >-
      A row a square cell of the goal mouth, for each foot (`post_shot`). It holds for shots on
      target only, so it is no advice on where to aim.
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: foot
        data_type: varchar
        description: '{{ doc("spotkick", "foot") }}'
      - name: x_m
        data_type: double
        description: '{{ doc("spotkick", "x_m") }}'
      - name: z_m
        data_type: double
        description: '{{ doc("spotkick", "z_m") }}'
      - name: prob_mean
        data_type: double
        description: The chance that a shot on target through this cell's centre goes in.
      - name: prob_lower
        data_type: double
        description: The lower end of the 95% interval of `prob_mean`.
      - name: prob_upper
        data_type: double
        description: The upper end of the 95% interval of `prob_mean`.

  - name: kick_post_shot
    description: >-
      A row a kick whose placement can be valued, with its chance of going in once struck
      (`post_shot`).
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: kick_id
        data_type: varchar
        description: '{{ doc("spotkick", "kick_id") }}'
      - name: taker_id
        data_type: varchar
        description: The taker's `player_id`.
      - name: keeper_id
        data_type: varchar
        description: The keeper's `player_id`.
      - name: is_on_target
        data_type: boolean
        description: Whether it was scored or saved.
      - name: is_goal
        data_type: boolean
        description: '{{ doc("spotkick", "is_goal") }}'
      - name: prob_mean
        data_type: double
        description: "The post-shot probability: 0 for a kick off target or on the frame."
      - name: prob_lower
        data_type: double
        description: The lower end of the 95% interval of `prob_mean`.
      - name: prob_upper
        data_type: double
        description: The upper end of the 95% interval of `prob_mean`.

  - name: taker_placement_quality
    description: >-
      A row a taker, with how well his kicks in `kick_post_shot` were placed. It describes and does
      not predict: it is not shrunk, and has not foretold whether a taker's next kick scores.
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: player_id
        data_type: varchar
        description: '{{ doc("spotkick", "player_id") }}'
      - name: player_name
        data_type: varchar
        description: '{{ doc("spotkick", "player_name") }}'
      - name: n_kicks
        data_type: integer
        description: Kicks valued, misses included.
      - name: n_on_target
        data_type: integer
        description: Those on target.
      - name: n_goals
        data_type: integer
        description: Those scored.
      - name: placement_quality
        data_type: double
        description: The mean post-shot probability of his past kicks, a miss counting 0. No forecast.
      - name: placement_quality_lower
        data_type: double
        description: The lower end of the 95% interval of `placement_quality`.
      - name: placement_quality_upper
        data_type: double
        description: The upper end of the 95% interval of `placement_quality`.

  - name: keeper_goals_prevented
    description: >-
      A row a keeper, with his saves set against the placement he faced. A record, not a forecast:
      it is not shrunk.
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: player_id
        data_type: varchar
        description: '{{ doc("spotkick", "player_id") }}'
      - name: player_name
        data_type: varchar
        description: '{{ doc("spotkick", "player_name") }}'
      - name: n_on_target
        data_type: integer
        description: Shots on target valued.
      - name: n_goals
        data_type: integer
        description: Those conceded.
      - name: expected_goals
        data_type: double
        description: The sum of their post-shot probabilities.
      - name: goals_prevented
        data_type: double
        description: "`expected_goals - n_goals`. Where its interval holds 0, luck explains it."
      - name: goals_prevented_lower
        data_type: double
        description: The lower end of the 95% interval of `goals_prevented`.
      - name: goals_prevented_upper
        data_type: double
        description: The upper end of the 95% interval of `goals_prevented`.
