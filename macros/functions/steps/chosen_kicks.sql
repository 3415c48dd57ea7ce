{#
  What all of `leaderboard`'s chosen kicks say together: their level, and how much players differ.
#}

{# How far, in log-odds, a competition's or period's level may lie from what the fit expects. #}
{% macro level_shift_sd() %}0.2{% endmacro %}


{# Yields `weighed`, the chosen kicks with what was expected of each, and their level's `shift`. #}
{% macro level_of_chosen_kicks() %}
fitted_spread as (
    select avg(sd) as mean, stddev(sd) as error
    from (
        select case asked.role when 'taker' then taker_sd else keeper_sd end as sd
        from fit_draws cross join asked
    )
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
        k.kick_type = 'training' and fit.model = 'conversion' as is_linked,
        1 / (1 + pow(e.unshared_sd, 2) * sum(chance * (1 - chance)) over (
            partition by k.player_id, is_linked, k.is_own
        )) as weight
    from chosen_kicks as k
    inner join {{ ref("kick_expectations") }} as e on k.kick_id = e.kick_id
    inner join fit on e.model = fit.model
    inner join asked on e.role = asked.role
    where not (select is_whole_career from meant)
),

-- The more of a player's own skill his record shows, the less it says of the level.
shift as (
    select
        1 / (coalesce(sum(share * information), 0) + pow({{ level_shift_sd() }}, -2)) as shift_variance,
        coalesce(sum(share * surplus), 0) * shift_variance as shift
    from (
        select
            sum(outcome - chance) as surplus,
            sum(chance * (1 - chance)) as information,
            1 / (1 + pow(any_value(mean), 2) * sum(pow(carry, 2) * chance * (1 - chance))) as share
        from weighed cross join fitted_spread
        where not is_linked and player_id is not null
        group by player_id
    )
)
{% endmacro %}


{#
  Yields `spread`: the posterior of the sd among players, on a grid and from the fit's own prior. The
  evidence is how alike one player's surprises are, taken as Normal with one correlation.
#}
{% macro spread_in_chosen_kicks() %}
surprises as (
    select
        count(*) as n,
        avg(information) as information,
        pow(sum(surprise), 2) as squared_sum,
        sum(pow(surprise, 2)) as sum_of_squares
    from (
        select
            player_id,
            {{ chance_from("log_odds + shift") }} as usual,
            usual * (1 - usual) as information,
            (outcome - usual) / sqrt(information) as surprise
        from weighed cross join shift
        where carry = 1 and not is_linked and player_id is not null
    )
    group by player_id
    having n > 1
),

-- A spread that no kick speaks to has no row, and its draws are the prior's.
spread_prior as (
    select
        coalesce(any_value(p.prior_mean), (select f.mean from fitted_spread as f)) as prior_mean,
        coalesce(any_value(p.prior_sd), (select f.error from fitted_spread as f)) as prior_sd
    from {{ ref("model_parameters") }} as p
    inner join fit on p.model = fit.model and p.population = fit.population
    inner join asked on p.parameter = asked.role || '_sd'
),

spreads as (
    select
        sd,
        pow(prior_mean / prior_sd, 2) * (ln(sd) - sd / prior_mean) - coalesce(sum(
            (n - 1) * ln(1 - likeness) + ln(1 + (n - 1) * likeness)
            + (sum_of_squares - likeness * squared_sum / (1 + (n - 1) * likeness)) / (1 - likeness)
        ), 0) / 2 as log_density
    from (
        select *, 1 - 1 / (1 + information * pow(sd, 2)) as likeness
        from (select 0.04 * pow(1.12, step) as sd from range(36) as grid (step))
        left join surprises on true
    )
    cross join spread_prior
    group by sd, prior_mean, prior_sd
),

-- The cubed mean of cube roots is close to the median of anything like a Gamma.
spread as materialized (
    select
        pow(weighted_avg(cbrt(sd), density), 6) as variance,
        weighted_avg(pow(sd, 2), density) as mean_square,
        mean_square / pow(weighted_avg(sd, density), 2) - 1 as doubt
    from (select sd, exp(log_density - max(log_density) over ()) as density from spreads)
)
{% endmacro %}
