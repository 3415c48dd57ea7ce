{# The chance that this taker scores against this keeper, between sides of one standard. #}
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
    {{ refuse_unless_model() }}
{% endcall %},

{{ identified_players(singles=["taker", "keeper"]) }},

-- With no training on record, a kick there is taken to be like one in play.
{% set model %}
coalesce((
    select d.model from {{ ref("model_diagnostics") }} as d
    where d.model = 'training' and d.model = asked.kick_type and d.population = scope.population
), 'conversion')
{% endset %}
{{ fit_with_draws(model, [
    "intercept", "taker_sd", "keeper_sd", "shootout_term", "shootout_carry", "experience_term"
]) }},

{{ player_effects("select player_id, part as effect from identified", ["taker", "keeper"]) }},

duels as (
    select
        {% for role in ["taker", "keeper"] %}
        any_value(identified.player_id) filter (where part = '{{ role }}') as {{ role }}_id,
        any_value(player_name) filter (where part = '{{ role }}') as {{ role }}_name,
        any_value(is_fitted) filter (where part = '{{ role }}') as {{ role }}_has_record,
        any_value(log_odds) filter (where part = '{{ role }}') as {{ role }}_effect,
        {% endfor %}
        draw
    from identified
    inner join effects on identified.part = effects.effect
    group by draw
),

chances as (
    select
        duels.* exclude (taker_effect, keeper_effect, draw),
        case asked.kick_type
            when 'shootout' then {{ chance_from(goal_log_odds(
                in_a_shootout("taker_effect", "counts.experience"),
                in_a_shootout("keeper_effect"),
                "shootout"
            )) }}
            else {{ chance_from(goal_log_odds("taker_effect", "keeper_effect")) }}
        end as chance
    from duels
    inner join fit_draws using (draw)
    left join {{ ref("player_counts") }} as counts on duels.taker_id = counts.player_id
    cross join asked
)

select
    {{ mean_and_interval("chance") }},
    chances.* exclude (chance),
    asked.kick_type,
    fit.model,
    fit.population,
    {{ read_as_column() }}
from chances cross join fit cross join asked
group by all
{% endmacro %}
