with events as not materialized (
    select * from {{ ref('stg_wyscout__events') }}
),

feet as (
    select
        source_match_id,
        source_player_id,
        count(*) filter (401 in tags) as n_left,
        count(*) filter (402 in tags) as n_right
    from events
    where is_penalty is not true
    group by all
),

listed as (
    select
        source_match_id,
        source_team_id,
        unnest(starters || bench).playerid as source_player_id,
        generate_subscripts(starters || bench, 1) <= len(starters) as is_starter
    from {{ ref('stg_wyscout__sides') }}
    -- The bench lacks a few of those who came on.
    union
    select
        source_match_id,
        source_team_id,
        player_on as source_player_id,
        false as is_starter
    from events
)

select
    'wyscout' as source,
    listed.*,
    feet.n_left,
    feet.n_right
from listed
left join feet
    on
        listed.source_match_id = feet.source_match_id
        and listed.source_player_id = feet.source_player_id
where listed.source_player_id != '0'
