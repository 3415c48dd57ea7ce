with kicks as (
    select
        *,
        -- One taker's few kicks say little about the spread, so all takers' are pooled.
        stddev_samp(prob_mean) over (partition by population) as kick_sd
    from {{ ref('kick_post_shot') }}
),

takers as (
    select
        taker_id as player_id,
        count(*) as n_kicks,
        count(*) filter (where is_on_target) as n_on_target,
        count(*) filter (where is_goal) as n_goals,
        avg(prob_mean) as placement_quality,
        coalesce(1.96 * any_value(kick_sd) / sqrt(count(*)), 1) as margin
    from kicks
    group by taker_id
)

select
    players.population,
    players.player_id,
    players.player_name,
    takers.n_kicks::integer as n_kicks,
    takers.n_on_target::integer as n_on_target,
    takers.n_goals::integer as n_goals,
    takers.placement_quality,
    greatest(takers.placement_quality - takers.margin, 0) as placement_quality_lower,
    least(takers.placement_quality + takers.margin, 1) as placement_quality_upper
from takers
inner join {{ ref('players') }} as players on takers.player_id = players.player_id
order by players.population asc, placement_quality_lower desc, players.player_id asc
