-- Each taker is compared only with himself, as in Mantel and Haenszel's test.
with records as (
    select
        *,
        all_kicks - n_kicks as n_others,
        all_shown / all_kicks as rate,
        n_kicks * n_others / all_kicks as weight
    from {{ ref('int_cue_counts') }}
    where event = 'goal'
),

pooled as (
    select
        population,
        cue,
        cue_value,
        count(*)::integer as n_takers,
        sum(n_kicks)::integer as n_kicks,
        sum(n_shown)::integer as n_goals,
        sum(n_shown - records.n_kicks * rate order by player_id) / sum(weight) as change,
        sqrt(sum(weight * rate * (1 - rate) * all_kicks / (all_kicks - 1) order by player_id))
        / sum(weight) as error
    from records
    group by population, cue, cue_value
    having error > 0 and least(sum(n_kicks), sum(n_others)) >= 20
)

select
    * exclude (error),
    change - 1.96 * error as lower,
    change + 1.96 * error as upper,
    -- Bonferroni's allowance, on a bound for the Normal's two tails.
    count(*) over (partition by population) * exp(-((change / error) ** 2) / 2)
    <= {{ rarest_false_tell() }} * abs(change / error) * sqrt(pi() / 2) as is_clear
from pooled
order by population, cue, cue_value
