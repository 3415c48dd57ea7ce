{# Two takers, or two keepers, against the same average opponent in play, draw by draw. #}
{% macro compare_function(role) %}
{{ function_head("compare_" ~ role ~ "s", {
    "a": "player", "b": "player", "model := 'conversion'": ["conversion", "wrong_way", "training"],
    "population := null": "varchar", "level := 0.95": "level"
}) }}

fit as materialized (from steps.fit({{ the("asked.model") }}, {{ the("scope.population") }})),

roles as (select player_id, '{{ role }}' as effect from identified),

pairs as (
    select
        {% for part in ["a", "b"] %}
        any_value(player_id) filter (where part = '{{ part }}') as {{ part }}_id,
        any_value(player_name) filter (where part = '{{ part }}') as {{ part }}_name,
        any_value(is_fitted) filter (where part = '{{ part }}') as {{ part }}_has_record,
        any_value({{ chance_from("by_round[1] + log_odds") }})
            filter (where part = '{{ part }}') as {{ part }}_chance,
        {% endfor %}
        a_chance - b_chance as gap
    from identified
    inner join steps.players_add('roles', 'fit', 'in_play') using (player_id)
    inner join steps.levels('fit', 'in_play', [0]) using (draw)
    group by draw
)

select
    -- A tie, which only a player against himself gives, counts half.
    avg(0.5 {{ "+" if role == "taker" else "-" }} sign(gap) / 2) as prob_a_better,
    {{ mean_and_interval("gap", mean="difference") }},
    pairs.* exclude (gap, a_chance, b_chance),
    fit.model,
    fit.population,
    {{ the("scope.read_as") }} as read_as,
    {{ kicks_to_separate("a_chance", "b_chance") }} as kicks_to_separate
from pairs cross join fit cross join asked
group by all
{% endmacro %}
