select
    * exclude (asked_on, known_on),
    -- Kicks that name no team are taken for the main squad's.
    coalesce(team, mode(team order by team) over (partition by population), '') as squad,
    {{ middle_day('kicks') }} - date '1970-01-01' as day
from (
    select
        population,
        fold,
        kick_id,
        team,
        taker_id,
        keeper_id,
        is_scored,
        is_goal,
        likely_foot as foot,
        shot_zone,
        placement,
        height,
        {{ placement_of('dive_zone', 'likely_foot') }} as dive,
        match_date,
        {{ days_of('fitted') }}
    from (select * exclude (asked_on, known_on) from {{ ref('int_fit_kicks') }}) as fitted
    where kick_type = 'training'
) as kicks
