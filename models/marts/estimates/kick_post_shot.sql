with estimates as (
    {{ estimates_of('post_shot') }}
),

kicks as (
    select
        kicks.*,
        kicks.outcome in ('goal', 'saved') as is_on_target,
        estimates.mean,
        estimates.lower,
        estimates.upper
    from {{ ref('int_fit_kicks') }} as kicks
    left join estimates on kicks.kick_id = estimates.label
    where kicks.fold = 'all' and kicks.is_scored and kicks.outcome != 'missed'
    window
        same_season as (
            partition by kicks.population, kicks.source, kicks.competition, kicks.season
        )
    -- A miss needs no coordinates to be a zero. But where shots on target have none, counting
    -- the misses alone would make every taker look wild.
    qualify if(
        is_on_target,
        estimates.mean is not null,
        2 * count(estimates.mean) over same_season
        > count(*) filter (where is_on_target) over same_season
    )
)

select
    population,
    kick_id,
    taker_id,
    keeper_id,
    is_on_target,
    is_goal,
    coalesce(mean, 0) as prob_mean,
    coalesce(lower, 0) as prob_lower,
    coalesce(upper, 0) as prob_upper
from kicks
order by kick_id
