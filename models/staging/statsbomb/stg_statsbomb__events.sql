with events as (
    select
        source,
        source_file,
        source_match_id,
        unnest(events, max_depth := 2)
    from {{ ref('stg_statsbomb__matches') }}
)

select
    *,
    {{ clock_minute('minute', 'period') }} as clock_minute,
    -- A player who is off for treatment still counts as on.
    if(type = 19 or leaves_for_good, source_player_id, null) as player_off,
    type = 20 as is_own_goal,
    outcome = 'Goal' or is_own_goal as is_goal
from events
