with events as (
    select * from {{ from_feeds('events') }}
),

starts as (
    select
        match_key,
        source_team_id,
        source_player_id,
        -1 as moment,
        0 as clock_minute,
        true as is_on
    from {{ from_feeds('lineups') }}
    where is_starter
),

changes as (
    select * from starts
    union all by name
    select
        events.*,
        unnest([events.player_on, events.player_off]) as source_player_id,
        unnest([true, false]) as is_on
    from events
    -- Substitutes alone are no lineup.
    semi join starts
        on events.match_key = starts.match_key and events.source_team_id = starts.source_team_id
    where coalesce(events.player_on, events.player_off) is not null
)

select
    match_key,
    source_team_id,
    source_player_id,
    goes_in_goal,
    moment as from_moment,
    coalesce(lead(moment) over in_order, 'infinity'::double) as to_moment,
    clock_minute as from_minute,
    lead(clock_minute) over in_order as to_minute
from changes
where source_player_id is not null
-- Of two changes at one moment, leaving is the later.
window in_order as (partition by match_key, source_player_id order by moment, not is_on)
qualify is_on
