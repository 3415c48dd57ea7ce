{#
  Judges players on a part of their kicks, much as a new fit to those would. What the fit expected
  of each kick is taken as known. That leaves a level, a spread and an effect a player, found in
  turn. The report's judging.js is the same, and docs/method.md has the method.
#}
{% macro judging_step() %}
create or replace macro steps.judged(kick_rows, player_rows, question_row) as table
with question as (from query_table(question_row)),

-- A spread that no kick speaks to has no row among the parameters, and its draws are the prior's.
fitted_spread as materialized (
    select
        list_avg(d.draws) as mean,
        coalesce(p.prior_mean, list_avg(d.draws)) as prior_mean,
        coalesce(p.prior_sd, list_stddev_samp(d.draws)) as prior_sd
    from {{ ref("parameter_draws") }} as d
    inner join question using (model, population)
    left join {{ ref("model_parameters") }} as p using (model, population, parameter)
    where d.parameter = question.role || '_sd'
),

-- However long, a record in training shows only the part of a skill that reaches a match.
weighed as materialized (
    select
        k.player_id,
        k.is_own,
        k.is_success::integer as outcome,
        e.log_odds,
        e.carry,
        e.unshared_sd,
        {{ chance_from("e.log_odds") }} as chance,
        k.kick_type = 'training' and e.model = 'conversion' as is_linked,
        1 / (1 + pow(e.unshared_sd, 2) * sum(chance * (1 - chance)) over (
            partition by k.player_id, is_linked, k.is_own
        )) as weight
    from query_table(kick_rows) as k
    inner join {{ ref("kick_expectations") }} as e on k.kick_id = e.kick_id
    inner join question using (model, role)
    where not is_whole_career
),

shift as materialized (from steps.level_shift('weighed', 'fitted_spread')),

spread as materialized (from steps.spread('weighed', 'shift', 'fitted_spread')),

effects_0 as (select player_id, 0::double as effect from query_table(player_rows)),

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
    inner join question using (model, population)
    cross join shift
    where l.kick_type = case question.kick_type when 'shootout' then 'shootout' else 'in_play' end
        and (l.season_year <= question.until::double or l.season_year is null)
    order by l.season_year desc nulls last
    limit 1
)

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
    effect * case question.role when 'taker' then 1 else -1 end as merit,
    merit / effect_sd as z,
    sqrt(variance) as spread_sd,
    {{ normal_share_below("z") }} as prob_better_than_average
from effects_3 as e cross join shift cross join spread cross join shown cross join question
{% endmacro %}
