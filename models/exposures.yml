exposures:
  - name: report
    label: Interactive report
    type: application
    description: The self-contained web page that `spotkick report` writes.
    owner: {name: spotkick}
    depends_on:
      - ref('backtest_calibration')
      - ref('backtest_scores')
      - ref('backtest_status')
      - ref('build_info')
      - ref('coverage')
      - ref('data_checks')
      - ref('data_issues')
      - ref('effect_draws')
      - ref('footballer_rankings')
      - ref('goal_probability_grid')
      - ref('keeper_rankings')
      - ref('keeper_reading_rankings')
      - ref('kick_breakdowns')
      - ref('kicks')
      - ref('model_diagnostics')
      - ref('model_parameters')
      - ref('parameter_draws')
      - ref('placement_preferences')
      - ref('placement_split')
      - ref('player_aliases')
      - ref('player_counts')
      - ref('players')
      - ref('selection_summary')
      - ref('skill_reach')
      - ref('sources')
      - ref('taker_deception_rankings')
      - ref('taker_rankings')

  - name: superset_dashboard
    label: Superset dashboard
    type: dashboard
    description: The dashboard in bi/dashboard, which `make bi` serves.
    url: http://127.0.0.1:8088/superset/dashboard/penalties/
    owner: {name: spotkick}
    depends_on:
      - ref('build_info')
      - ref('competition_spellings')
      - ref('coverage')
      - ref('effect_draws')
      - ref('footballer_rankings')
      - ref('keeper_rankings')
      - ref('keeper_reading_rankings')
      - ref('kick_breakdowns')
      - ref('kicks')
      - ref('model_diagnostics')
      - ref('sources')
      - ref('taker_deception_rankings')
      - ref('taker_rankings')
      - ref('team_spellings')
      - ref('what_matters')
