{#
  The statements that make the SQL functions, each after all that it calls. A step is a DuckDB macro
  in the schema `steps`. It takes values, a list of rows, or the name of a relation. A column
  that is named like an argument of a function must be qualified in its steps too.
#}
{% macro create_functions() %}
{{ return([
    draw_steps(), team_steps(), name_steps(), namesake_step(), identify_step(), record_step(),
    log_odds_steps(), shootout_steps(), interval_step(), zone_belief_step(), reading_step(),
    dive_worth_step(), appetite_step(), filter_steps(), chosen_kick_steps(), judging_step(),
    rank_steps(), playing_team_step(),

    how_good_function(), next_placement_function(), find_player_function(),
    player_records_function(), read_names_function(), leaderboard_function(),
    player_kicks_function(), draft_squads_function(), compare_function("taker"),
    compare_function("keeper"), matchup_function(), who_steps_up_function(),
    likely_takers_function(), shootout_order_function(), shootout_odds_function(),
    shootout_odds_from_chances_function(), shootout_swaps_function(), shootout_draws_function(),
    dive_calls_function(), aim_advice_function(),
]) }}
{% endmacro %}
