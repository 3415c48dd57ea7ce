with kicks as (
    select
        *,
        kick_id as case_id,
        'goal' as event,
        success as happened
    from {{ ref('int_conversion_kicks') }}
    where is_held_out
)

select * from kicks
union all
-- The odds of a shootout also need a taker not yet named, against each keeper.
select
    kicks.* replace (
        0 as experience,
        4 as round,
        'anyone' as taker_id,
        'goal_by_anyone' as event,
        null as happened
    )
from kicks
semi join {{ ref('shootouts') }} as shootouts
    on kicks.kick_id = shootouts.kick_id and shootouts.team_kick_number = 1
