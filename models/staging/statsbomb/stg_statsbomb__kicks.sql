with events as (
    select * from {{ ref('stg_statsbomb__events') }}
),

squads as (
    select * from {{ ref('stg_statsbomb__appearances') }}
),

matches as (
    select * from {{ ref('stg_statsbomb__matches') }}
),

shots as (
    select
        -- A ball that is scuffed, passed or blocked short of the line has no place in the goal.
        * replace (
            if(outcome in ('Wayward', 'Blocked') and shot_to[1] < 119, null, shot_to) as shot_to
        ),
        moment as source_row,
        if(period = 5, 'shootout', 'in_play') as kick_type,
        -- A save ends where the keeper touched the ball; this much further it meets the goal line.
        if(
            outcome like 'Saved%' and shot_to[1] > shot_from[1],
            (120 - shot_from[1]) / (shot_to[1] - shot_from[1]),
            null
        ) as stretch,
        shot_from[2] + (shot_to[2] - shot_from[2]) * stretch as goal_line_y
    from events
    where is_penalty
),

keeper_events as (
    select
        shots.event_id,
        shots.source_match_id,
        arg_min(related.source_player_id, related.moment) as source_player_id,
        arg_min(related.player_name, related.moment) as player_name
    from shots
    inner join events as related
        on shots.source_match_id = related.source_match_id
    where related.type = 23 and related.event_id in shots.related_events
    group by all
),

goals as (
    select
        *,
        type = 20 as is_own_goal
    from events
    where outcome = 'Goal' or type = 20
),

scores as (
    {{ score_before('shots', 'goals') }}
)

select
    'statsbomb' as source,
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
    matches.population,
    matches.is_youth,
    shots.kick_type,
    shots.team,
    shots.opponent,
    case shots.source_team_id = matches.home_team_id
        when true then 'home'
        when false then 'away'
    end as home_or_away,
    shots.source_player_id as source_taker_id,
    keeper_events.source_player_id as source_keeper_id,
    coalesce(takers.player_name, shots.player_name) as taker_name,
    coalesce(keepers.player_name, keeper_events.player_name) as keeper_name,
    takers.player_full_name as taker_full_name,
    keepers.player_full_name as keeper_full_name,
    takers.position as taker_position,
    takers.nationality as taker_nationality,
    case
        when shots.outcome = 'Goal' then 'goal'
        when shots.outcome in ('Saved', 'Saved to Post', 'Saved To Post') then 'saved'
        when shots.outcome = 'Post' then 'post'
        when shots.outcome in ('Off T', 'Wayward', 'Saved Off Target', 'Saved Off T')
            then 'off_target'
        when shots.outcome = 'Blocked' then 'missed'
        else {{ unknown_outcome('shots', 'shots.outcome') }}
    end as outcome,
    case shots.body_part
        when 'Left Foot' then 'left'
        when 'Right Foot' then 'right'
    end as foot,
    {{ metres_across('shots.shot_to[2]', 36, 44) }} as x_m,
    {{ metres_up('shots.shot_to[3]', 2.67) }} as z_m,
    {{ metres_across('shots.goal_line_y', 36, 44) }} as goal_line_x_m,
    {{ metres_up('shots.shot_to[3] * shots.stretch', 2.67) }} as goal_line_z_m,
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
        and shots.event_id = keeper_events.event_id
left join squads as takers
    on
        shots.source_match_id = takers.source_match_id
        and shots.source_player_id = takers.source_player_id
left join squads as keepers
    on
        shots.source_match_id = keepers.source_match_id
        and keeper_events.source_player_id = keepers.source_player_id
