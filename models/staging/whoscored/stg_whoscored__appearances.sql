with matches as (
    select * from {{ ref('stg_whoscored__matches') }}
),

sides as (
    select
        source_match_id,
        match_date,
        unnest([home, away]) as side,
        unnest([away.name, home.name]) as opponent
    from matches
),

listed as (
    select
        source_match_id,
        match_date,
        side.teamid::varchar as source_team_id,
        side.name as team,
        opponent,
        side.formations[1].captainplayerid as captain_id,
        unnest(side.players, max_depth := 2)
    from sides
),

seen as (
    {{ seen_in_coded_events('whoscored') }}
)

select
    listed.source_match_id,
    listed.source_team_id,
    listed.team,
    listed.opponent,
    listed.playerid::varchar as source_player_id,
    listed.name as player_name,
    if(
        seen.role = 'goalkeeper',
        seen.role,
        {{ position_detail('listed.position', opta_position_codes()) }}
    ) as position_detail,
    -- The squad lists a substitute as "Sub", but he has a role when he comes on.
    coalesce({{ position_of('position_detail') }}, seen.role) as position,
    nullif(listed.shirtno, 0) as shirt,
    listed.playerid = listed.captain_id as is_captain,
    listed.isfirsteleven is true as is_starter,
    -- `age` is as of the download, which may be years after the match, so it only sets a limit.
    year(listed.match_date) - nullif(listed.age, 0) - 1 as earliest_birth_year,
    seen.n_left,
    seen.n_right
from listed
left join seen
    on
        listed.source_match_id = seen.source_match_id
        and listed.playerid::varchar = seen.source_player_id
where listed.playerid is not null
qualify row_number() over (
    partition by listed.source_match_id, listed.playerid order by is_starter desc, listed.name desc
) = 1
