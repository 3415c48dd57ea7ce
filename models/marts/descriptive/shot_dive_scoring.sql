with kicks as (
    select * from {{ ref('kicks') }}
    where excluded_reason is null and kick_type != 'training'
),

cells as (
    select
        population,
        shot_zone,
        dive_zone,
        count(*) as n_kicks,
        count(*) filter (where is_goal) as n_goals
    from kicks
    where shot_zone is not null and dive_zone is not null
    group by all
)

select
    *,
    {{ share_with_interval('n_goals', 'n_kicks', name='scoring_rate') }}
from cells
order by population, shot_zone, dive_zone
