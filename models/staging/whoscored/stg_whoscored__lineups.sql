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
    where not is_from_table
),

squads as (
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

-- A table has only the events.
in_tables as (
    {{ lineups_in_events('(select * from matches where is_from_table)') }}
)

select
    source_match_id,
    source_team_id,
    team,
    opponent,
    playerid::varchar as source_player_id,
    name as player_name,
    position as position_code,
    nullif(shirtno, 0) as shirt,
    playerid = captain_id as is_captain,
    isfirsteleven is true as is_starter,
    -- `age` is as of the download, which may be years after the match, so it only sets a limit.
    year(match_date) - nullif(age, 0) - 1 as earliest_birth_year
from squads
where playerid is not null
union all by name
select * from in_tables
