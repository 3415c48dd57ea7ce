models:
  - name: kick_breakdowns
    description: >-
      A row a result (an outcome, a shot zone or a dive zone) within a category of kicks, as
      observed and with no model. Filter to one dimension and one measure before adding up. Excluded
      kicks are left out, and training kicks appear only under the `kick_type` dimension, unless
      the population is ranked on them.
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: dimension
        data_type: varchar
        description: >-
          What the kicks are split by: `all_kicks`, `source`, `competition`, `season`,
          `competition_season`, `competition_kick_type`, `kick_type`, `foot`, `score_state`, or in complete
          shootouts `pressure` and `shootout_round`. Competitions differ in their share of shootouts, so
          compare them in `competition_rankings`.
      - name: category
        data_type: varchar
        description: The dimension's value, such as `shootout` or `2023/24`.
      - name: measure
        data_type: varchar
        description: >-
          What is counted: `outcome`, `shot_zone` or `dive_zone`.
      - name: result
        data_type: varchar
        description: >-
          The measure's value. Zones are in the taker's view. The outcome `missed` is a failure
          whose kind the source does not give, so saves, posts and off-target kicks are undercounted
          beside it.
      - name: n_kicks
        data_type: bigint
        description: Kicks in the category for which the measure is known.
      - name: n_results
        data_type: bigint
        description: Those with this result.
      - name: share
        data_type: double
        description: >-
          `n_results` over `n_kicks`.
      - name: share_lower
        data_type: double
        description: Lower end of the share's 95% Wilson interval.
      - name: share_upper
        data_type: double
        description: Upper end of the share's 95% Wilson interval.
