{# Each player's chance of taking a kick in play, or the first of a shootout. #}
{% macro who_steps_up_function() %}
{{ function_head("who_steps_up", {
    "on_pitch": 11, "keeper := null": "player", "kick_type := 'in_play'": ["in_play", "shootout"],
    "population := null": "varchar", "level := 0.95": "level"
}) }}

fit as materialized (from steps.fit('choice', {{ the("scope.population") }})),

appetites as (from steps.appetites('identified', 'fit')),

chances as (
    select
        appetites.*,
        exp(case when asked.kick_type = 'in_play' then in_play else slot_1 end) as weight,
        weight / sum(weight) over (partition by draw) as chance
    from appetites cross join asked
)

select
    player_id,
    player_name,
    {{ mean_and_interval("chance") }},
    has_record,
    asked.kick_type,
    fit.population,
    {{ the("scope.read_as") }} as read_as,
    chances.team
from chances cross join fit cross join asked
group by all
order by round(estimate, 9) desc, player_id
{% endmacro %}
