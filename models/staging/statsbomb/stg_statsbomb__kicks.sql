with events as (
    select * from {{ ref('stg_statsbomb__events') }}
),

shots as (
    select
        -- A ball that is scuffed, passed or blocked short of the line has no place in the goal.
        * replace (
            if(outcome in ('Wayward', 'Blocked') and shot_to[1] < 119, null, shot_to) as shot_to
        ),
        moment as source_row,
        -- A save ends where the keeper touched the ball; this much further it meets the goal line.
        if(
            outcome like 'Saved%' and shot_to[1] > shot_from[1],
            (120 - shot_from[1]) / (shot_to[1] - shot_from[1]),
            null
        ) as stretch,
        shot_from[2] + (shot_to[2] - shot_from[2]) * stretch as goal_line_y
    from events
    where is_penalty
)

select
    shots.* exclude (outcome),
    (period = 5) is true as is_shootout,
    source_player_id as source_taker_id,
    (
        select arg_min(related.source_player_id, related.moment) from events as related
        where
            related.source_match_id = shots.source_match_id
            and related.type = 23
            and related.event_id in shots.related_events
    ) as source_keeper_id,
    case
        when outcome = 'Goal' then 'goal'
        when outcome in ('Saved', 'Saved to Post', 'Saved To Post') then 'saved'
        when outcome = 'Post' then 'post'
        when outcome in ('Off T', 'Wayward', 'Saved Off Target', 'Saved Off T') then 'off_target'
        when outcome = 'Blocked' then 'missed'
        else {{ unknown_outcome('shots', 'outcome') }}
    end as outcome,
    case body_part
        when 'Left Foot' then 'left'
        when 'Right Foot' then 'right'
    end as foot,
    {{ metres_across('shot_to[2]', 36, 44) }} as x_m,
    {{ metres_up('shot_to[3]', 2.67) }} as z_m,
    {{ metres_across('goal_line_y', 36, 44) }} as goal_line_x_m,
    {{ metres_up('shot_to[3] * stretch', 2.67) }} as goal_line_z_m
from shots
