with events as (
    select * from {{ ref('stg_statsbomb__events') }}
),

starters as (
    select
        *,
        unnest(lineup) as starter
    from events
    where type = 35
)

select
    source_match_id,
    source_team_id,
    starter.player.id::varchar as source_player_id,
    0 as moment,
    0 as minute,
    true as is_on,
    starter.player.name as player_name,
    starter.position.id as position_id,
    starter.jersey_number as shirt
from starters
union all by name
select
    source_match_id,
    source_team_id,
    replacement_id as source_player_id,
    moment,
    {{ clock_minute('minute', 'period') }} as minute,
    true as is_on,
    replacement_name as player_name,
    -- That of the player who leaves.
    position_id
from events
where type = 19
union all by name
-- A player who is off for treatment still counts as on.
select
    source_match_id,
    source_team_id,
    source_player_id,
    moment,
    {{ clock_minute('minute', 'period') }} as minute,
    false as is_on
from events
where type = 19 or leaves_for_good
