with shown as (
    select
        kick_id,
        'side' as tells_of,
        shot_zone as event
    from {{ aimed_kicks(ref('kicks')) }}
    union all
    select
        kick_id,
        'scoring' as tells_of,
        if(is_goal, 'goal', 'no_goal') as event
    from {{ counted_kicks(ref('kicks')) }}
),

cued as (
    select
        whole.population,
        whole.taker_id as player_id,
        whole.kick_type = 'training' as is_training,
        cues.cue,
        cues.cue_value,
        shown.tells_of,
        shown.event
    from shown
    inner join {{ ref('kick_cues') }} as cues on shown.kick_id = cues.kick_id
    inner join {{ ref('kicks') }} as whole on shown.kick_id = whole.kick_id
    where whole.taker_id is not null
),

events (tells_of, event) as (
    values
    ('side', 'left'), ('side', 'centre'), ('side', 'right'),
    ('scoring', 'goal'), ('scoring', 'no_goal')
),

counts as (
    select
        cued.* exclude (cued.event, cued.is_training),
        events.event,
        count(*) as n_kicks,
        count(*) filter (where cued.is_training) as n_training_kicks,
        count(*) filter (where cued.event = events.event) as n_shown
    from cued
    inner join events on cued.tells_of = events.tells_of
    group by all
)

select
    *,
    (sum(n_kicks) over record)::bigint as all_kicks,
    (sum(n_shown) over record)::bigint as all_shown
from counts
window record as (partition by player_id, cue, tells_of, event)
qualify all_kicks > n_kicks
