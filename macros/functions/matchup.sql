{# The chance that this taker scores against this keeper, between sides of one standard. #}
{% macro matchup_function() %}
{{ function_head("matchup", {
    "taker": "player", "keeper": "player",
    "kick_type := 'in_play'": ["in_play", "shootout", "training"],
    "model := 'conversion'": ["conversion"], "population := null": "varchar", "level := 0.95": "level"
}) }}

-- With no training on record, a kick there is taken to be like one in play.
situation as (
    select
        replace(asked.kick_type, 'training', 'in_play') as kind,
        (
            select d.model from {{ ref("model_diagnostics") }} as d
            where d.model = 'training' and d.model = asked.kick_type and d.population = scope.population
        ) as own_model
    from asked cross join scope
),

fit as materialized (from steps.fit({{ the("situation.own_model") }}, {{ the("scope.population") }})),

roles as (select player_id, player_name, part as effect from identified),

duels as (
    select
        {% for role in ["taker", "keeper"] %}
        any_value(player_id) filter (where effect = '{{ role }}') as {{ role }}_id,
        any_value(player_name) filter (where effect = '{{ role }}') as {{ role }}_name,
        any_value(is_fitted) filter (where effect = '{{ role }}') as {{ role }}_has_record,
        {% endfor %}
        {{ chance_from("any_value(by_round[2]) + sum(log_odds)") }} as chance
    from roles
    inner join steps.players_add('roles', 'fit', {{ the("situation.kind") }}) using (player_id, effect)
    inner join steps.levels('fit', {{ the("situation.kind") }}, [0]) using (draw)
    group by draw
)

select
    {{ mean_and_interval("chance") }},
    duels.* exclude (chance),
    asked.kick_type,
    fit.model,
    fit.population,
    scope.read_as
from duels cross join fit cross join asked cross join scope
group by all
{% endmacro %}
