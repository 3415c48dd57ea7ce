with dives as (
    select
        population,
        fold,
        keeper_id,
        likely_foot as foot,
        {{ placement_of('dive_zone', 'likely_foot') }} as dive
    from {{ ref('int_fit_kicks') }}
    where fold = 'all' and is_scored and kick_type != 'training' and keeper_id is not null
)

select
    population,
    fold,
    keeper_id,
    foot,
    {{ zone_counts('dive', placement_zones()) }}
from dives
where dive is not null
group by all
