models:
  - name: what_matters
    description: >-
      A row a question and population: what one circumstance does to a kick, allowing for the others
      and for who takes and faces it (`circumstances`). A question that no kicks speak to has no row.
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: question
        data_type: varchar
        description: >-
          `shootout`, `kicking_first`, `must_score`, `to_win`, `first_round`, `sudden_death`,
          `left_foot`, `forward`, `defender`, `goalkeeper`, `at_home`, `behind`, `ahead`,
          `late_in_match`, `trend`, `earlier_trend` or `shootout_keepers`. Where a change over the years
          may have come at once, there is also `step` or `earlier_step`, and the trend is what is left.
      - name: estimate
        data_type: double
        description: >-
          The posterior median of `subject` less `compared_with`, in `unit`. 0.02 is two points.
      - name: lower
        data_type: double
        description: The lower end of the 95% interval of `estimate`.
      - name: upper
        data_type: double
        description: The upper end of the 95% interval of `estimate`.
      - name: n_kicks
        data_type: integer
        description: The fitted kicks that `subject` describes.
      - name: unit
        data_type: varchar
        description: >-
          `goal_chance`; `goal_chance_per_decade`; `win_chance`, of a shootout between equal sides; or
          `spread`, the sd among keepers of the chance of a goal in shootouts, beyond their usual skill.
      - name: verdict
        data_type: varchar
        description: >-
          `higher`, `lower` or, for a spread, `varies`; one of those after `perhaps`, where luck among
          so many questions could explain it; `no measurable effect`; or `too little data`, where the
          interval holds both no effect and one of ten points.
      - name: subject
        data_type: varchar
        description: What is asked about, in words.
      - name: compared_with
        data_type: varchar
        description: What it is set against, in words.
      - name: n_compared
        data_type: integer
        description: The fitted kicks that it is set against. NULL for a trend or a spread.
      - name: observed_rate
        data_type: double
        description: The share of `n_kicks` that was scored, with no allowance for anything.
      - name: compared_rate
        data_type: double
        description: The same share of `n_compared`.
      - name: first_year
        data_type: integer
        description: The earliest `season_year` of the question's kicks.
      - name: last_year
        data_type: integer
        description: The latest.
      - name: question_order
        data_type: integer
        description: The order in which the questions read best.
      - name: n_shootouts
        data_type: integer
        description: The shootouts that `n_kicks` come from.

  - name: what_matters_kicks
    description: >-
      The match kicks that count, by whether `what_matters` and `competition_rankings` rest on them. They
      leave out a source's kicks of one competition and type if some seasons of those lack their misses.
    columns:
      - {name: population, data_type: varchar, description: '{{ doc("spotkick", "population") }}'}
      - {name: competition, data_type: varchar, description: '{{ doc("spotkick", "competition") }}'}
      - {name: kick_type, data_type: varchar, description: "`in_play` or `shootout`."}
      - {name: is_fitted, data_type: boolean, description: Whether they rest on these kicks.}
      - {name: n_kicks, data_type: integer, description: The number of kicks.}
      - {name: n_shootouts, data_type: integer, description: The shootouts that they come from.}
