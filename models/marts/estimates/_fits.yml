models:
  - name: model_parameters
    description: >-
      A row a parameter of a fit, with its prior beside it.
    columns:
      - name: model
        data_type: varchar
        description: '{{ doc("spotkick", "model") }}'
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: parameter
        data_type: varchar
        description: The parameter's name. Intercepts, terms and sds are in log-odds.
      - name: mean
        data_type: double
        description: The posterior mean.
      - name: sd
        data_type: double
        description: The posterior standard deviation.
      - name: lower
        data_type: double
        description: The lower end of the 95% interval.
      - name: upper
        data_type: double
        description: The upper end of the 95% interval.
      - name: prior_mean
        data_type: double
        description: The prior's mean.
      - name: prior_sd
        data_type: double
        description: The prior's standard deviation.
      - name: ess_bulk
        data_type: double
        description: Bulk effective sample size.
      - name: r_hat
        data_type: double
        description: Rank-normalised split R-hat.
      - name: is_mostly_assumed
        data_type: boolean
        description: >-
          True when `sd` is over 0.8 of `prior_sd`, and `mean` is within `prior_sd` of `prior_mean`.
      - name: note
        data_type: varchar
        description: Says so in words when the figure is mostly assumed.

  - name: model_diagnostics
    description: >-
      A row a model and population: how its fit went, or why there is none.
    columns:
      - name: model
        data_type: varchar
        description: '{{ doc("spotkick", "model") }}'
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: status
        data_type: varchar
        description: "`converged`, `skipped` or `failed`. Nothing from a fit that failed to converge is published."
      - name: reason
        data_type: varchar
        description: Why the model was skipped or failed, or rests on its prior alone.
      - name: n_rows
        data_type: bigint
        description: Kicks fitted.
      - name: max_r_hat
        data_type: double
        description: The highest R-hat among its rows in `model_parameters`.
      - name: min_ess_bulk
        data_type: double
        description: The lowest bulk effective sample size among them.
      - name: max_effect_r_hat
        data_type: double
        description: The highest R-hat among its players' effects or spline weights.
      - name: divergences
        data_type: bigint
        description: Divergent transitions after warm-up.
      - name: n_draws
        data_type: bigint
        description: Draws after warm-up, over all four chains.
      - name: attempts
        data_type: bigint
        description: 1, or 2 or 3 if the fit had to be retried.
      - name: sampling_seconds
        data_type: double
        description: Time spent sampling when the fit was made, retries included.
      - name: fit_id
        data_type: varchar
        description: >-
          Changes with the fit's input, settings or code. `spotkick.load_fit` finds the draws by it.

  - name: model_checks
    description: >-
      A row a posterior predictive check: a statistic of the kicks that a model was fitted on, beside
      the same statistic in 400 data sets drawn from the fit.
    columns:
      - name: model
        data_type: varchar
        description: '{{ doc("spotkick", "model") }}'
      - name: population
        data_type: varchar
        description: '{{ doc("spotkick", "population") }}'
      - name: statistic
        data_type: varchar
        description: >-
          What is compared, such as `sd_of_taker_rates` or `perfect_takers`. Rates and shares are
          those of players with five kicks or more.
      - name: observed
        data_type: double
        description: Its value in the real kicks.
      - name: expected
        data_type: double
        description: Its mean in the drawn data sets.
      - name: expected_lower
        data_type: double
        description: The lower end of their central 95%.
      - name: expected_upper
        data_type: double
        description: The upper end of their central 95%.
      - name: p_value
        data_type: double
        description: The share of them above `observed`, ties counting half.
      - name: is_surprising
        data_type: boolean
        description: True when `p_value` is under 0.025 or over 0.975.
