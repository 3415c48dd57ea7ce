with estimates as (
    {{ estimates_of('post_shot') }}
),

kicks as (
    select
        kicks.*,
        concat_ws('|', kicks.population, kicks.source, kicks.competition, kicks.season)
            as season_key,
        kicks.outcome in ('goal', 'saved') as is_on_target,
        estimates.mean,
        estimates.lower,
        estimates.upper
    from {{ ref('int_fit_kicks') }} as kicks
    left join estimates on kicks.kick_id = estimates.label
    where kicks.fold = 'all' and kicks.is_scored and kicks.is_main and kicks.outcome != 'missed'
),

-- A miss needs no coordinates to be a zero. But where shots on target have none, counting the
-- misses alone would make every taker look wild.
measured_seasons as (
    select season_key
    from kicks
    where is_on_target
    group by season_key
    having 2 * count(mean) > count(*)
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
where
    if(
        is_on_target,
        mean is not null,
        season_key in (select measured_seasons.season_key from measured_seasons)
    )
order by kick_id
