{# The statements that make the SQL functions. #}
{% macro create_functions() %}
{{ return([
    how_good_function(),
    next_placement_function(),
    find_player_function(),
    player_records_function(),
    read_names_function(),
    leaderboard_function(),
    player_kicks_function(),
    draft_squads_function(),
    compare_function("taker"),
    compare_function("keeper"),
    matchup_function(),
    who_steps_up_function(),
    likely_takers_function(),
    shootout_order_function(),
    shootout_odds_function(),
    shootout_odds_from_chances_function(),
    shootout_swaps_function(),
    shootout_draws_function(),
    dive_calls_function(),
    aim_advice_function(),
]) }}
{% endmacro %}
