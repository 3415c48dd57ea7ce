with events as (
    select * from {{ ref('stg_wyscout__events') }}
),

matches as (
    select * from {{ ref('stg_wyscout__matches') }}
),

sides as (
    select * from {{ ref('stg_wyscout__sides') }}
),

players as (
    select * from {{ ref('stg_wyscout__players') }}
),

changes as (
    select * from {{ ref('stg_wyscout__lineup_changes') }}
),

shots as (
    select
        events.*,
        'wyscout' as source,
        if(events.period = 'P', 'shootout', 'in_play') as kick_type,
        list_min(list_intersect(events.tags, generate_series(1201, 1223))) as zone_tag,
        sides.team,
        sides.opponent,
        sides.home_or_away,
        sides.source_opponent_id
    from events
    left join sides
        on
            events.source_match_id = sides.source_match_id
            and events.source_team_id = sides.source_team_id
    where events.is_penalty
),

shots_faced as (
    select * replace (source_opponent_id as source_team_id) from shots
),

defenders as (
    {{ replay_lineups('shots_faced', 'changes') }}
),

-- Who may have been in goal, best evidence first.
keeper_candidates as (
    select
        shots.source_file,
        shots.source_row,
        saves.source_player_id,
        -- A later attempt, ranked after the lineup, finds an outfield player who went in goal.
        if(saves.source_row <= shots.source_row + 3, 1, 3) as evidence,
        saves.source_row as save_row
    from shots
    inner join events as saves
        on
            shots.source_match_id = saves.source_match_id
            and shots.source_team_id != saves.source_team_id
            and shots.source_row < saves.source_row
    where saves.is_save_attempt and saves.source_player_id is not null
    union all by name
    select
        defenders.source_file,
        defenders.source_row,
        defenders.source_player_id,
        2 as evidence
    from defenders
    inner join players on defenders.source_player_id = players.source_player_id
    where players.position = 'goalkeeper'
),

keepers_faced as (
    select distinct on (source_file, source_row) * from keeper_candidates
    order by source_file, source_row, evidence, save_row, source_player_id
),

goals as (
    select
        *,
        102 in tags as is_own_goal
    from events
    -- The beaten keeper's event has the goal tag too.
    where 102 in tags or (101 in tags and not is_save_attempt)
),

scores as (
    {{ score_before('shots', 'goals') }}
)

select
    shots.source,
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
    shots.team,
    shots.opponent,
    shots.home_or_away,
    shots.source_player_id as source_taker_id,
    keepers_faced.source_player_id as source_keeper_id,
    takers.player_name as taker_name,
    keepers.player_name as keeper_name,
    takers.player_full_name as taker_full_name,
    keepers.player_full_name as keeper_full_name,
    takers.position as taker_position,
    takers.nationality as taker_nationality,
    case
        when 101 in shots.tags then 'goal'
        when shots.zone_tag <= 1209 then 'saved'
        when shots.zone_tag <= 1216 then 'off_target'
        when shots.zone_tag <= 1223 then 'post'
        else 'missed'
    end as outcome,
    case
        when 401 in shots.tags then 'left'
        when 402 in shots.tags then 'right'
    end as foot,
    case
        when shots.zone_tag in (1204, 1205, 1208, 1211, 1212, 1215, 1218, 1219, 1222) then 'left'
        when shots.zone_tag in (1201, 1203, 1207, 1214, 1221) then 'centre'
        when shots.zone_tag in (1202, 1206, 1209, 1210, 1213, 1216, 1217, 1220, 1223) then 'right'
    end as shot_zone,
    case
        when shots.zone_tag in (1201, 1202, 1205, 1210, 1212, 1217, 1219) then 'low'
        when shots.zone_tag in (1203, 1204, 1206, 1211, 1213, 1218, 1220) then 'middle'
        when shots.zone_tag in (1207, 1208, 1209, 1214, 1215, 1216, 1221, 1222, 1223) then 'high'
    end as shot_height,
    floor(shots.minutes_elapsed) + 1 as minute,
    scores.goals_for,
    scores.goals_against
from shots
inner join matches on shots.source_match_id = matches.source_match_id
left join scores on shots.source_file = scores.source_file and shots.source_row = scores.source_row
left join keepers_faced
    on shots.source_file = keepers_faced.source_file and shots.source_row = keepers_faced.source_row
left join players as takers on shots.source_player_id = takers.source_player_id
left join players as keepers on keepers_faced.source_player_id = keepers.source_player_id
