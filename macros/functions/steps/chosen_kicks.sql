{# What all of `leaderboard`'s chosen kicks say together: their level, and how much players differ. #}
{% macro chosen_kick_steps() %}
-- One row: how far their level lies from what the fit expects, whose prior has an sd of 0.2 in
-- log-odds. The more of a player's own skill his record shows, the less it says of the level.
create or replace macro steps.level_shift(weighed_rows, fitted_row) as table
select
    1 / (coalesce(sum(share * information), 0) + pow(0.2, -2)) as shift_variance,
    coalesce(sum(share * surplus), 0) * shift_variance as shift
from (
    select
        sum(outcome - chance) as surplus,
        sum(chance * (1 - chance)) as information,
        1 / (1 + pow(any_value(mean), 2) * sum(pow(carry, 2) * chance * (1 - chance))) as share
    from query_table(weighed_rows), query_table(fitted_row)
    where not is_linked and player_id is not null
    group by player_id
);

-- One row: the posterior of the sd among players, on a grid and from a Gamma prior. The evidence is
-- how alike one player's surprises are, taken as Normal with one correlation.
create or replace macro steps.spread(weighed_rows, shift_row, prior_row) as table
with surprises as (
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
        from query_table(weighed_rows), query_table(shift_row)
        where carry = 1 and not is_linked and player_id is not null
    )
    group by player_id
    having n > 1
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
    cross join query_table(prior_row)
    group by sd, prior_mean, prior_sd
)

-- The cubed mean of cube roots is close to the median of anything like a Gamma.
select
    pow(weighted_avg(cbrt(sd), density), 6) as variance,
    weighted_avg(pow(sd, 2), density) as mean_square,
    mean_square / pow(weighted_avg(sd, density), 2) - 1 as doubt
from (select sd, exp(log_density - max(log_density) over ()) as density from spreads)
{% endmacro %}
