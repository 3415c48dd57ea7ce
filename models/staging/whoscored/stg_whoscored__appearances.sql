{% set position_codes = {
    'goalkeeper': ['GK'],
    'centre_back': ['DC'],
    'full_back': ['DL', 'DR', 'DML', 'DMR'],
    'defensive_midfielder': ['DMC'],
    'central_midfielder': ['MC'],
    'wide_midfielder': ['ML', 'MR'],
    'attacking_midfielder': ['AMC'],
    'winger': ['AML', 'AMR', 'FWL', 'FWR'],
    'striker': ['FW'],
} %}

with matches as (
    select * from {{ ref('stg_whoscored__matches') }}
),

events as (
    select
        source_match_id,
        unnest(events, recursive := true)
    from matches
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
    select
        source_match_id,
        source_player_id,
        -- The squad lists a substitute as "Sub"; PlayerPosition (44) on his entry has the role.
        min(lower(qualifier_values[list_position(qualifiers, 44)])) filter (type = 19) as role,
        count(*) filter (72 in qualifiers and 9 not in qualifiers) as n_left,
        count(*) filter (20 in qualifiers and 9 not in qualifiers) as n_right
    from events
    group by all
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
        {{ position_detail('listed.position', position_codes) }}
    ) as position_detail,
    coalesce(
        {{ position_of('position_detail') }},
        if(seen.role in ('defender', 'midfielder', 'forward'), seen.role, null)
    ) as position,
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
