{#
  Judges players on a part of their kicks, much as a new fit to those would. What the fit expected
  of each kick is taken as known. That leaves a level, a spread and an effect a player, found in
  turn.
  report/scripts/judging.js is the same, and docs/models/conversion.md has the method.
#}

{# Yields `judged`: a row a player of `records`, with his effect and the ranking's estimates. #}
{% macro judged_on_chosen_kicks() %}
{{ level_of_chosen_kicks() }},

{{ spread_in_chosen_kicks() }},

effects_0 as (select player_id, 0::double as effect from records),

{% for step in range(1, 4) %}
-- A step of Newton's method.
effects_{{ step }} as (
    select
        player_id,
        sum(expected) as n_expected_successes,
        1 / (sum(information) + 1 / any_value(variance)) as effect_variance,
        any_value(so_far)
        + effect_variance * (sum(slope) - any_value(so_far / variance)) as effect,
        effect_variance * coalesce(
            sum(information * sqrt(1 + pow(unshared_sd / carry, 2) / variance)) filter (where is_linked), 0
        ) as training_weight
    from (
        select
            weighed.*,
            variance,
            last_step.effect as so_far,
            log_odds + case when is_linked then 0 else shift end as usual,
            {{ chance_from("usual") }} as expected,
            {{ chance_from("usual + carry * so_far") }} as own,
            weight * carry * (outcome - own) as slope,
            weight * pow(carry, 2) * own * (1 - own) as information
        from weighed
        inner join effects_{{ step - 1 }} as last_step using (player_id)
        cross join spread cross join shift
        where is_own
    )
    group by player_id
),
{% endfor %}

-- Chances are for the period's last season, and for a kick in play unless all were in shootouts.
shown as (
    select
        l.log_odds + shift as level,
        pow(l.sd, 2) + shift_variance as level_variance,
        case l.kick_type when 'shootout' then (select max(carry) from weighed) else 1 end as scale
    from {{ ref("season_levels") }} as l
    inner join fit on l.model = fit.model and l.population = fit.population
    inner join asked
        on l.kick_type = case asked.kick_type when 'shootout' then 'shootout' else 'in_play' end
    cross join shift
    where l.season_year <= asked.until::double or l.season_year is null
    order by l.season_year desc nulls last
    limit 1
),

judged as materialized (
    select
        e.*,
        1 - effect_variance / variance as own_weight,
        -- Doubt about the spread tells on those far from the average, and about the level on long records.
        sqrt(
            1 / (1 / effect_variance - 1 / variance + 1 / mean_square)
            + doubt * pow(2 * effect * effect_variance / variance, 2)
            + shift_variance * pow(own_weight, 2)
        ) as effect_sd,
        -- A higher level means a lower effect, so their errors partly cancel.
        sqrt(level_variance + pow(scale * effect_sd, 2) - 2 * scale * own_weight * shift_variance)
            as chance_sd,
        {% for name, z in [("median", 0), ("lower", -1.96), ("upper", 1.96)] %}
        {{ chance_from("shown.level + scale * effect + %s * chance_sd" % z) }} as prob_{{ name }},
        {{ chance_from("shown.level + scale * (effect + %s * effect_sd)" % z) }}
        - {{ chance_from("shown.level") }} as added_prob_{{ name }},
        {% endfor %}
        effect * case asked.role when 'taker' then 1 else -1 end as merit,
        merit / effect_sd as z,
        {{ normal_share_below("z") }} as prob_better_than_average
    from effects_3 as e cross join shift cross join spread cross join shown cross join asked
)
{% endmacro %}
