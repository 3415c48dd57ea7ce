{# Each player's chance of taking a kick in play, or the first of a shootout. #}
{% macro who_steps_up_function() %}
create or replace macro who_steps_up(
    on_pitch, keeper := null, kick_type := 'in_play', population := null, level := 0.95
) as table
with
{% call checked_arguments({
    "on_pitch": "varchar[]", "keeper": "varchar", "kick_type": "varchar",
    "population": "varchar", "level": "double"
}) %}
    {{ refuse_unless_side("on_pitch") }}
    {{ refuse_unless_among("kick_type", ["in_play", "shootout"]) }}
{% endcall %},

{{ appetites_on_pitch() }},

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
    {{ read_as_column() }},
    chances.team
from chances cross join fit cross join asked
group by all
order by round(estimate, 9) desc, player_id
{% endmacro %}
