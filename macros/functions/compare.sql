{# Two takers, or two keepers, against the same average opponent in play, draw by draw. #}
{% macro compare_function(role) %}
create or replace macro compare_{{ role }}s(
    a, b, model := 'conversion', population := null, level := 0.95
) as table
with
{% call checked_arguments({
    "a": "varchar", "b": "varchar", "model": "varchar", "population": "varchar", "level": "double"
}) %}
    {{ refuse_unless_model(["conversion", "wrong_way", "training"]) }}
{% endcall %},

{{ identified_players(singles=["a", "b"]) }},

{{ fit_with_draws("coalesce(asked.model, 'conversion')", ["intercept", role ~ "_sd"]) }},

{{ player_effects("select player_id, '" ~ role ~ "' as effect from identified", [role]) }},

pairs as (
    select
        {% for part in ["a", "b"] %}
        any_value(player_id) filter (where part = '{{ part }}') as {{ part }}_id,
        any_value(player_name) filter (where part = '{{ part }}') as {{ part }}_name,
        any_value(is_fitted) filter (where part = '{{ part }}') as {{ part }}_has_record,
        any_value({{ chance_from(goal_log_odds(**{role ~ "_effect": "log_odds"})) }})
            filter (where part = '{{ part }}') as {{ part }}_chance,
        {% endfor %}
        a_chance - b_chance as gap
    from identified
    inner join effects using (player_id)
    inner join fit_draws using (draw)
    group by draw
)

select
    -- A tie, which only a player against himself gives, counts half.
    avg(0.5 {{ "+" if role == "taker" else "-" }} sign(gap) / 2) as prob_a_better,
    {{ mean_and_interval("gap", mean="difference") }},
    pairs.* exclude (gap, a_chance, b_chance),
    fit.model,
    fit.population,
    {{ read_as_column() }},
    {{ kicks_to_separate("a_chance", "b_chance") }} as kicks_to_separate
from pairs cross join fit cross join asked
group by all
{% endmacro %}
