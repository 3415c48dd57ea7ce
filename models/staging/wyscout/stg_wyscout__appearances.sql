with sides as (
    select * from {{ ref('stg_wyscout__sides') }}
),

players as (
    select * from {{ ref('stg_wyscout__players') }}
),

feet as (
    select
        source_match_id,
        source_player_id,
        count(*) filter (401 in tags) as n_left,
        count(*) filter (402 in tags) as n_right
    from {{ ref('stg_wyscout__events') }}
    where is_penalty is not true
    group by all
),

-- The bench lacks a few of those who came on.
listed as (
    select
        source_match_id,
        source_team_id,
        source_player_id,
        moment < 0 as is_starter
    from {{ ref('stg_wyscout__lineup_changes') }}
    where is_on
    union all
    select
        source_match_id,
        source_team_id,
        unnest(bench).playerid as source_player_id,
        false as is_starter
    from sides
)

select
    listed.source_match_id,
    listed.source_team_id,
    sides.team,
    sides.opponent,
    listed.source_player_id,
    players.player_name,
    players.player_full_name,
    players.position,
    if(players.position = 'goalkeeper', 'goalkeeper', null) as position_detail,
    listed.is_starter,
    feet.n_left,
    feet.n_right,
    players.stated_foot,
    players.nationality,
    players.birth_year
from listed
inner join sides
    on
        listed.source_match_id = sides.source_match_id
        and listed.source_team_id = sides.source_team_id
left join players on listed.source_player_id = players.source_player_id
left join feet
    on
        listed.source_match_id = feet.source_match_id
        and listed.source_player_id = feet.source_player_id
where listed.source_player_id != '0'
qualify row_number() over (
    partition by listed.source_match_id, listed.source_player_id
    order by listed.is_starter desc, listed.source_team_id asc
) = 1
