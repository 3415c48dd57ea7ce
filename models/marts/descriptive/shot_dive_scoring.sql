with kicks as (
    select * from {{ described_kicks(ref('kicks')) }}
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
