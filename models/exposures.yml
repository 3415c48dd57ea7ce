exposures:
  - name: report
    label: Interactive report
    type: application
    description: The self-contained web page that `spotkick report` writes.
    owner: {name: spotkick}
    depends_on:
      - ref('spotkick', 'backtest_calibration')
      - ref('spotkick', 'backtest_scores')
      - ref('spotkick', 'backtest_status')
      - ref('spotkick', 'build_info')
      - ref('spotkick', 'competition_rankings')
      - ref('spotkick', 'coverage')
      - ref('spotkick', 'cue_effects')
      - ref('spotkick', 'data_checks')
      - ref('spotkick', 'data_issues')
      - ref('spotkick', 'effect_draws')
      - ref('spotkick', 'footballer_rankings')
      - ref('spotkick', 'goal_probability_grid')
      - ref('spotkick', 'keeper_rankings')
      - ref('spotkick', 'keeper_reading_rankings')
      - ref('spotkick', 'kick_breakdowns')
      - ref('spotkick', 'kick_expectations')
      - ref('spotkick', 'kicks')
      - ref('spotkick', 'model_diagnostics')
      - ref('spotkick', 'model_parameters')
      - ref('spotkick', 'parameter_draws')
      - ref('spotkick', 'placement_preferences')
      - ref('spotkick', 'placement_split')
      - ref('spotkick', 'player_aliases')
      - ref('spotkick', 'player_counts')
      - ref('spotkick', 'player_form')
      - ref('spotkick', 'players')
      - ref('spotkick', 'season_levels')
      - ref('spotkick', 'selection_summary')
      - ref('spotkick', 'shootout_win_probabilities')
      - ref('spotkick', 'skill_reach')
      - ref('spotkick', 'sources')
      - ref('spotkick', 'taker_deception_rankings')
      - ref('spotkick', 'taker_rankings')
      - ref('spotkick', 'taker_tells')
      - ref('spotkick', 'team_shootouts')
      - ref('spotkick', 'training_squads')
      - ref('spotkick', 'what_matters')
      - ref('spotkick', 'what_matters_kicks')

  - name: superset_dashboard
    label: Superset dashboard
    type: dashboard
    description: The dashboard in bi/dashboard, which `make bi` serves.
    url: http://127.0.0.1:8088/superset/dashboard/penalties/
    owner: {name: spotkick}
    depends_on:
      - ref('spotkick', 'build_info')
      - ref('spotkick', 'competition_rankings')
      - ref('spotkick', 'competition_spellings')
      - ref('spotkick', 'effect_draws')
      - ref('spotkick', 'footballer_rankings')
      - ref('spotkick', 'keeper_rankings')
      - ref('spotkick', 'keeper_reading_rankings')
      - ref('spotkick', 'kick_expectations')
      - ref('spotkick', 'kicks')
      - ref('spotkick', 'model_diagnostics')
      - ref('spotkick', 'players')
      - ref('spotkick', 'season_levels')
      - ref('spotkick', 'sources')
      - ref('spotkick', 'taker_deception_rankings')
      - ref('spotkick', 'taker_rankings')
      - ref('spotkick', 'team_spellings')
      - ref('spotkick', 'what_matters')
