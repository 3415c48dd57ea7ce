{# The chance that this taker scores against this keeper. #}
{% macro matchup_function() %}
create or replace macro matchup(
    taker, keeper, kick_type := 'in_play', model := 'conversion', population := null, level := 0.95
) as table
with
{% call checked_arguments({
    "taker": "varchar", "keeper": "varchar", "kick_type": "varchar",
    "model": "varchar", "population": "varchar", "level": "double"
}) %}
    {{ refuse_unless_among("kick_type", ["in_play", "shootout", "training"]) }}
    {{ refuse_unless_among("model", ["conversion", "selection"]) }}
{% endcall %},

{{ identified_players(singles=["taker", "keeper"]) }},

{{ fit_with_draws(
    "asked.model", ["intercept", "taker_sd", "keeper_sd", "shootout_term", "training_term"]
) }},

{{ player_effects("select player_id, part as effect from identified", ["taker", "keeper"]) }},

duels as (
    select
        {% for role in ["taker", "keeper"] %}
        any_value(identified.player_id) filter (where part = '{{ role }}') as {{ role }}_id,
        any_value(player_name) filter (where part = '{{ role }}') as {{ role }}_name,
        any_value(is_fitted) filter (where part = '{{ role }}') as {{ role }}_has_record,
        {% endfor %}
        sum(log_odds) + any_value(intercept + case asked.kick_type
            when 'shootout' then shootout_term when 'training' then training_term else 0
        end) as goal_log_odds
    from identified
    inner join effects on identified.part = effects.effect
    inner join fit_draws using (draw)
    cross join asked
    group by draw
)

select
    {{ mean_and_interval(chance_from("goal_log_odds")) }},
    duels.* exclude (goal_log_odds),
    asked.kick_type,
    fit.model,
    fit.population,
    {{ read_as_column() }}
from duels cross join fit cross join asked
group by all
{% endmacro %}
