{# The statements that store the SQL functions in the published file. #}
{% macro create_functions() %}
{% set named = ["kicks", "players", "player_aliases"] %}
{% set fitted = ["kicks", "model_diagnostics", "parameter_draws"] %}
{% set effects = named + fitted + ["effect_draws"] %}
{% set zones = named + fitted + ["zone_draws"] %}
{% set models = graph.nodes.values() | map(attribute="name") | list
    if execute else named + effects + zones + ["skill_reach"] %}
{% set statements = [] %}
{# DuckDB refuses a function whose tables are missing. #}
{% for statement, tables in [
    (how_good_function(), ["kicks", "skill_reach"]),
    (next_placement_function(), fitted),
    (find_player_function(), named),
    (player_records_function(), named),
    (compare_function("taker"), effects),
    (compare_function("keeper"), effects),
    (matchup_function(), effects),
    (who_steps_up_function(), effects),
    (likely_takers_function(), effects),
    (shootout_order_function(), effects),
    (shootout_odds_function(), effects),
    (shootout_odds_from_chances_function(), []),
    (shootout_swaps_function(), effects),
    (dive_calls_function(), zones),
    (aim_advice_function(), zones),
] if not tables | reject("in", models) | list %}
{% do statements.append(statement) %}
{% endfor %}
{{ return(statements) }}
{% endmacro %}
