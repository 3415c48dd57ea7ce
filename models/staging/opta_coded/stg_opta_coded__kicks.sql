-- A keeper's event further than this from a kick is not about it.
{% set most_seconds_apart = 30 %}

with events as (
    select
        *,
        60 * minute + coalesce(second, 0) as seconds,
        -- An `event_id` of the other team: each team counts its own.
        try_cast({{ qualifier_value('opposite_event') }} as bigint) as opposite_event_id
    from {{ ref('stg_opta_coded__events') }}
    where is_kick or kind = 'penalty_faced'
),

kicks as (
    select
        *,
        {% for axis in ('goal_mouth_y', 'goal_mouth_z') %}
            coalesce({{ axis }}, try_cast({{ qualifier_value(axis) }} as double))
                as logged_{{ axis }},
        {% endfor %}
        {{ metres_across('logged_goal_mouth_y', 54.8, 45.2) }} as logged_x_m,
        -- An off-target kick with BlockedX was stopped or void. Its coordinates are a filler, so
        -- only the side that was logged is kept.
        kind = 'off_target' and {{ qualifier('blocked_x') }} in codes as is_void
    from events
    where is_kick
),

duels as (
    select
        kicks.source_file,
        kicks.source_row,
        faced.source_player_id as source_keeper_id,
        -- The feed has the keeper's own left and right.
        case
            when {{ qualifier('left') }} in faced.codes then 'right'
            when {{ qualifier('right') }} in faced.codes then 'left'
            when {{ qualifier('standing') }} in faced.codes then 'centre'
        end as dive_zone,
        coalesce(
            faced.opposite_event_id = kicks.event_id, kicks.opposite_event_id = faced.event_id
        ) as is_linked,
        [
            (is_linked is null)::integer,
            abs(faced.seconds - kicks.seconds),
            abs(faced.moment - kicks.moment),
            faced.moment,
            kicks.moment
        ] as distance
    from kicks
    inner join events as faced
        on kicks.source_file = faced.source_file and kicks.source_match_id = faced.source_match_id
    where
        faced.kind = 'penalty_faced'
        and kicks.source_team_id != faced.source_team_id
        -- Old files link nothing, so there the clock decides.
        and coalesce(
            is_linked,
            kicks.period = faced.period
            and abs(faced.seconds - kicks.seconds) <= {{ most_seconds_apart }}
        )
    qualify
        distance = min(distance) over (partition by kicks.source_file, kicks.source_row)
        and (
            is_linked
            or distance = min(distance) over (partition by faced.source_file, faced.source_row)
        )
)

select
    kicks.* exclude (outcome),
    coalesce(kicks.outcome, {{ unknown_outcome('kicks', 'kicks.type') }}) as outcome,
    (kicks.period = 5) is true as is_shootout,
    kicks.source_player_id as source_taker_id,
    duels.source_keeper_id,
    if(kicks.is_void, null, kicks.logged_x_m) as x_m,
    if(kicks.is_void, null, {{ metres_up('kicks.logged_goal_mouth_z', 38) }}) as z_m,
    {{ zone_of('kicks.logged_x_m') }} as shot_zone,
    duels.dive_zone
from kicks
left join duels on kicks.source_file = duels.source_file and kicks.source_row = duels.source_row
