models:
  - name: shot_dive_scoring
    description: >-
      A row a pair of shot zone and dive zone that occurred in a match (in training, for a population
      ranked on that), with the observed scoring rate. Off-target kicks count as failures. Small
      cells are noise: advice comes from the `dive` model.
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: shot_zone
        data_type: varchar
        description: Where the ball went, in the taker's view.
      - name: dive_zone
        data_type: varchar
        description: Where the keeper went, in the taker's view.
      - name: n_kicks
        data_type: bigint
        description: Kicks with this shot and this dive.
      - name: n_goals
        data_type: bigint
        description: Those scored.
      - name: scoring_rate
        data_type: double
        description: >-
          `n_goals` over `n_kicks`.
      - name: scoring_rate_lower
        data_type: double
        description: Lower end of the rate's 95% Wilson interval.
      - name: scoring_rate_upper
        data_type: double
        description: Upper end of the rate's 95% Wilson interval.
