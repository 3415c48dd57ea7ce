select
    population,
    fold,
    kick_type,
    coalesce(placement, if(shot_zone = 'centre', 'centre', 'a_side')) as placement,
    count(*) as n_kicks,
    count(*) filter (where is_goal) as n_goals
from {{ ref('int_fit_kicks') }}
where fold = 'all' and is_scored and shot_zone is not null and kick_type != 'training'
group by all
