models:
  - name: selection_summary
    description: >-
      A row a population, with how takers differ from footballers at large (`selection`).
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: n_footballers
        data_type: integer
        description: Players on the pitch for a kick.
      - name: n_takers
        data_type: integer
        description: Those who took one.
      - name: share_never_taking
        data_type: double
        description: The share who never did.
      - name: rho
        data_type: double
        description: The correlation between being picked and being good.
      - name: rho_lower
        data_type: double
        description: The lower end of the 95% interval of `rho`.
      - name: rho_upper
        data_type: double
        description: The upper end of the 95% interval of `rho`.
      - name: average_footballer
        data_type: double
        description: The average footballer's chance of scoring in play.
      - name: average_footballer_lower
        data_type: double
        description: The lower end of the 95% interval of `average_footballer`.
      - name: average_footballer_upper
        data_type: double
        description: The upper end of the 95% interval of `average_footballer`.
      - name: average_taker
        data_type: double
        description: The average taker's chance of scoring in play.
      - name: average_taker_lower
        data_type: double
        description: The lower end of the 95% interval of `average_taker`.
      - name: average_taker_upper
        data_type: double
        description: The upper end of the 95% interval of `average_taker`.
      - name: taker_advantage
        data_type: double
        description: "`average_taker - average_footballer`, draw by draw."
      - name: taker_advantage_lower
        data_type: double
        description: The lower end of the 95% interval of `taker_advantage`.
      - name: taker_advantage_upper
        data_type: double
        description: The upper end of the 95% interval of `taker_advantage`.
      - name: is_mostly_assumed
        data_type: boolean
        description: >-
          True when these kicks hardly change the prior on rho, so that it is mostly assumed, by
          default from men's data.

  - name: skill_reach
    description: >-
      A row a population and role, with how far skill reaches beside luck (`conversion`).
    columns:
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: role
        data_type: varchar
        description: "`taker` or `keeper`."
      - name: n_players
        data_type: integer
        description: Players ranked.
      - name: n_clearly_better
        data_type: integer
        description: Those whose 95% interval lies wholly on the good side of average.
      - name: n_clearly_worse
        data_type: integer
        description: Those whose interval lies wholly on the bad side.
      - name: prior_rate
        data_type: double
        description: >-
          The mean of the Beta that matches a new player's chance of a goal. `how_good` defaults to
          the takers'.
      - name: prior_kicks
        data_type: double
        description: >-
          The kicks that Beta is worth. It carries doubt about the average as well as the spread of
          players.
      - name: kicks_to_outweigh_prior
        data_type: double
        description: >-
          The kicks until a player's own record counts for more than the average, were that known.
      - name: kicks_to_outweigh_prior_lower
        data_type: double
        description: The lower end of the 95% interval of `kicks_to_outweigh_prior`.
      - name: kicks_to_outweigh_prior_upper
        data_type: double
        description: The upper end of the 95% interval of `kicks_to_outweigh_prior`.
      - name: average_prob
        data_type: double
        description: The chance of a goal in play between average players.
      - name: average_prob_lower
        data_type: double
        description: The lower end of the 95% interval of `average_prob`.
      - name: average_prob_upper
        data_type: double
        description: The upper end of the 95% interval of `average_prob`.
      - name: elite_prob
        data_type: double
        description: That chance with a player better than 99.9% of those in this role.
      - name: elite_prob_lower
        data_type: double
        description: The lower end of the 95% interval of `elite_prob`.
      - name: elite_prob_upper
        data_type: double
        description: The upper end of the 95% interval of `elite_prob`.
      - name: is_mostly_assumed
        data_type: boolean
        description: >-
          True when these kicks hardly change the prior on the spread of skill, so that it is mostly
          assumed, by default from men's data.
