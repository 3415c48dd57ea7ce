with listed_matches as (
    select
        source_file,
        unnest(matches, max_depth := 2)
    from {{ ref('base_wyscout__matches') }}
),

teams as (
    select * from {{ ref('stg_wyscout__teams') }}
),

sides as (
    select
        source_file,
        wyid as source_match_id,
        try_cast(left(dateutc, 10) as date) as match_date,
        coalesce(duration != 'Regular', false) as has_extra_time,
        unnest(map_keys(teamsdata)) as source_team_id,
        unnest(list_reverse(map_keys(teamsdata))) as source_opponent_id,
        unnest(map_values(teamsdata)).side as side,
        unnest(map_values(teamsdata)).formation as formation
    from listed_matches
)

select
    sides.source_file,
    sides.source_match_id,
    sides.source_team_id,
    sides.source_opponent_id,
    sides.match_date,
    sides.has_extra_time,
    teams.team,
    opponents.team as opponent,
    if(sides.side in ('home', 'away'), sides.side, null) as home_or_away,
    sides.formation.lineup as starters,
    sides.formation.bench,
    try_cast(
        sides.formation.substitutions
        as struct("playerIn" varchar, "playerOut" varchar, minute integer)[]
    ) as substitutions
from sides
left join teams on sides.source_team_id = teams.source_team_id
left join teams as opponents on sides.source_opponent_id = opponents.source_team_id
qualify row_number() over (
    partition by sides.source_match_id, sides.source_team_id order by sides.source_file
) = 1
