with matches as (
    select * from {{ ref('stg_whoscored__matches') }}
),

appearances as (
    select * from {{ ref('stg_whoscored__appearances') }}
),

events as (
    select
        source_match_id,
        unnest(events, recursive := true)
    from matches
)

select
    source_match_id,
    source_team_id,
    source_player_id,
    0 as moment,
    0 as minute,
    true as is_on
from appearances
where is_starter
union all
select
    source_match_id,
    source_team_id,
    source_player_id,
    moment,
    {{ clock_minute('minute', 'period') }} as minute,
    type = 19 as is_on
from events
-- Substituted off (18) or on (19); shown a second yellow (32) or a red card (33).
where type in (18, 19) or card in (32, 33)
