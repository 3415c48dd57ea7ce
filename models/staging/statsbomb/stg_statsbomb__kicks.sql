with events as (
    select * from {{ ref('stg_statsbomb__events') }}
),

squads as (
    select * from {{ ref('stg_statsbomb__squads') }}
),

listed_matches as (
    select
        source_file,
        unnest(matches, recursive := true)
    from {{ ref('base_statsbomb__matches') }}
),

written as (
    select
        *,
        '' as scope,
        competition_name as competition,
        season_name as season_as_written
    from listed_matches
    qualify row_number() over (partition by match_id order by source_file) = 1
),

seasons as (
    {{ read_seasons('written') }}
),

matches as (
    select
        written.*,
        seasons.season,
        seasons.season_year
    from written
    left join seasons
        on
            written.competition is not distinct from seasons.competition
            and written.season_as_written = seasons.season_as_written
),

sides as (
    select
        unnest([home_team_id, away_team_id]) as source_team_id,
        unnest([home_team_gender, away_team_gender]) as gender
    from matches
),

-- Taken from the team, so that it is known even for a match that matches/ does not list.
team_genders as (
    select
        source_team_id,
        max(gender) as gender
    from sides
    group by source_team_id
),

teams as (
    select
        source_match_id,
        source_team_id,
        max(team) as team
    from events
    group by all
),

shots as (
    select
        *,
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
    row_number() over (partition by shots.source_match_id order by shots.moment) as kick_number,
    matches.match_date,
    matches.competition_name as competition,
    matches.season,
    matches.season_year,
    case coalesce(matches.home_team_gender, team_genders.gender)
        when 'male' then 'men'
        when 'female' then 'women'
    end as population,
    shots.kick_type,
    shots.team,
    opponents.team as opponent,
    shots.source_player_id as source_taker_id,
    keeper_events.source_player_id as source_keeper_id,
    coalesce(takers.player_name, shots.player_name) as taker_name,
    coalesce(keepers.player_name, keeper_events.player_name) as keeper_name,
    takers.player_full_name as taker_full_name,
    keepers.player_full_name as keeper_full_name,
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
left join matches on shots.source_match_id = matches.match_id
left join team_genders on shots.source_team_id = team_genders.source_team_id
left join scores on shots.source_file = scores.source_file and shots.source_row = scores.source_row
left join teams as opponents
    on
        shots.source_match_id = opponents.source_match_id
        and shots.source_team_id != opponents.source_team_id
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
