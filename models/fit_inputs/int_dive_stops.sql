with kicks as (
    select
        population,
        fold,
        is_scored and kick_type != 'training' as is_scored,
        is_goal,
        case
            when shot_zone = 'centre' and not is_wrong_way then 'stop_centre_stayed'
            when shot_zone = 'centre' and is_wrong_way then 'stop_centre_dived'
            when not is_wrong_way then 'stop_side_matched'
            when is_wrong_way then 'stop_side_unmatched'
        end as parameter
    from {{ ref('int_fit_kicks') }}
    where fold = 'all'
),

-- Every case has a row, so that the prior stands alone where there are no dives.
cases as (
    select unnest([
        'stop_centre_stayed', 'stop_centre_dived', 'stop_side_matched', 'stop_side_unmatched'
    ]) as parameter
)

select
    kicks.population,
    kicks.fold,
    cases.parameter,
    count(*) filter (where kicks.is_scored and kicks.parameter = cases.parameter) as n_kicks,
    count(*) filter (
        where kicks.is_scored and kicks.parameter = cases.parameter and not kicks.is_goal
    ) as n_stopped
from kicks
cross join cases
group by all
