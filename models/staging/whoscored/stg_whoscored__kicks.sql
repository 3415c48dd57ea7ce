with matches as (
    select * from {{ ref('stg_whoscored__matches') }}
),

events as (
    select
        source_file,
        source_match_id,
        unnest(events, recursive := true)
    from matches
),

squads as (
    select * from {{ ref('stg_whoscored__appearances') }}
),

shots as (
    select
        *,
        moment as source_row,
        if(period = 5, 'shootout', 'in_play') as kick_type,
        -- An off-target kick with BlockedX (146) was stopped or void. Its coordinates are a filler,
        -- so only the side that was logged is kept.
        type != 13 or 146 not in qualifiers as has_coordinates,
        {{ metres_across('goal_mouth_y', 54.8, 45.2) }} as logged_x_m
    from events
    where is_shot and 9 in qualifiers
),

keeper_events as (
    select
        source_match_id,
        source_team_id,
        source_player_id,
        -- OppositeRelatedEvent names the shot, by an id that is unique only within a team.
        try_cast(qualifier_values[list_position(qualifiers, 233)] as bigint) as shot_event_id,
        -- MissLeft (73) and MissRight (75) are the keeper's own left and right.
        case
            when 73 in qualifiers then 'right'
            when 75 in qualifiers then 'left'
            when 178 in qualifiers then 'centre'
        end as dive_zone
    from events
    where type = 58
    qualify row_number() over (
        partition by source_match_id, source_team_id, shot_event_id order by moment
    ) = 1
),

goals as (
    select * from events
    where type = 16
),

scores as (
    {{ score_before('shots', 'goals') }}
)

select
    'whoscored' as source,
    shots.source_file,
    shots.source_row,
    shots.source_match_id,
    shots.source_team_id,
    shots.moment,
    row_number() over (partition by shots.source_match_id order by shots.moment) as kick_number,
    matches.match_date,
    matches.competition,
    matches.season,
    matches.season_year,
    shots.kick_type,
    if(shots.source_team_id = matches.home.teamid::varchar, matches.home, matches.away).name
        as team,
    if(shots.source_team_id = matches.home.teamid::varchar, matches.away, matches.home).name
        as opponent,
    shots.source_player_id as source_taker_id,
    keeper_events.source_player_id as source_keeper_id,
    takers.player_name as taker_name,
    keepers.player_name as keeper_name,
    takers.position as taker_position,
    case shots.type
        when 16 then 'goal'
        when 15 then 'saved'
        when 14 then 'post'
        when 13 then 'off_target'
        else {{ unknown_outcome('shots', 'shots.type') }}
    end as outcome,
    case
        when 72 in shots.qualifiers then 'left'
        when 20 in shots.qualifiers then 'right'
    end as foot,
    if(shots.has_coordinates, shots.logged_x_m, null) as x_m,
    if(shots.has_coordinates, {{ metres_up('shots.goal_mouth_z', 38) }}, null) as z_m,
    {{ zone_of('shots.logged_x_m') }} as shot_zone,
    keeper_events.dive_zone,
    -- The feed counts whole minutes elapsed.
    if(shots.kick_type = 'in_play', shots.minute + 1, null) as minute,
    scores.goals_for,
    scores.goals_against
from shots
inner join matches on shots.source_match_id = matches.source_match_id
left join scores on shots.source_file = scores.source_file and shots.source_row = scores.source_row
left join keeper_events
    on
        shots.source_match_id = keeper_events.source_match_id
        and shots.event_id = keeper_events.shot_event_id
        and shots.source_team_id != keeper_events.source_team_id
left join squads as takers
    on
        shots.source_match_id = takers.source_match_id
        and shots.source_player_id = takers.source_player_id
left join squads as keepers
    on
        shots.source_match_id = keepers.source_match_id
        and keeper_events.source_player_id = keepers.source_player_id
