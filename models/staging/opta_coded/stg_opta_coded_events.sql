-- Deleted (43), and deleted after a video review (84). Such an event keeps its qualifiers.
{% set deleted_types = (43, 84) %}

with stacked as (
    {% for feed in ('whoscored', 'opta') %}
        select
            '{{ feed }}' as source,
            source_file,
            source_match_id,
            unnest(events, recursive := true)
        from {{ ref('stg_' ~ feed ~ '__matches') }}
        {% if not loop.last %} union all by name {% endif %}
    {% endfor %}
),

-- WhoScored has fields of its own for what Opta leaves in qualifiers.
events as (
    select
        * replace (
            coalesce(moment, source_row) as moment,
            coalesce(is_own_goal, {{ has_qualifier('own_goal') }}) as is_own_goal,
            coalesce(goal_mouth_y, try_cast({{ qualifier_value('goal_mouth_y') }} as double))
                as goal_mouth_y,
            coalesce(goal_mouth_z, try_cast({{ qualifier_value('goal_mouth_z') }} as double))
                as goal_mouth_z
        ),
        case type
            {% for code, kind in opta_event_types().items() %}
                when {{ code }} then '{{ kind }}'
            {% endfor %}
        end as kind,
        if(kind in ('off_target', 'post', 'saved', 'goal'), kind, null) as outcome,
        kind = 'card' and list_has_any(
            list_append(qualifiers, card),
            [{{ qualifier('second_yellow') }}, {{ qualifier('red_card') }}]
        ) as is_dismissal,
        -- An off-target kick with BlockedX was stopped or void. Its coordinates are a filler, so
        -- only the side that was logged is kept.
        kind = 'off_target' and {{ has_qualifier('blocked_x') }} as is_void
    from stacked
    where type is null or type not in {{ deleted_types }}
)

select
    source,
    source_file,
    source_row,
    source_match_id,
    source_team_id,
    source_player_id,
    moment,
    -- A table's reader gives one row for all of a player's events that only show a foot.
    coalesce(n_alike, 1) as n_alike,
    event_id,
    period,
    minute,
    60 * minute + coalesce(second, 0) as seconds,
    type,
    kind,
    outcome,
    is_own_goal,
    -- The foul, the save and the keeper's own event are marked as a penalty too.
    {{ has_qualifier('penalty') }} as is_of_a_penalty,
    is_of_a_penalty and coalesce(is_shot, outcome is not null) as is_kick,
    case
        when {{ has_qualifier('left_foot') }} then 'left'
        when {{ has_qualifier('right_foot') }} then 'right'
    end as foot,
    {{ metres_across('goal_mouth_y', 54.8, 45.2) }} as logged_x_m,
    if(is_void, null, logged_x_m) as x_m,
    if(is_void, null, {{ metres_up('goal_mouth_z', 38) }}) as z_m,
    -- The feed has the keeper's own left and right. On a shot these qualifiers mean something else.
    case
        when (kind is distinct from 'penalty_faced') then null
        when {{ has_qualifier('left') }} then 'right'
        when {{ has_qualifier('right') }} then 'left'
        when {{ has_qualifier('standing') }} then 'centre'
    end as dive_zone,
    -- An `event_id` of the other team: each team counts its own.
    try_cast({{ qualifier_value('opposite_event') }} as bigint) as opposite_event_id,
    case
        when kind in ('came_on', 'returned') then true
        when kind in ('substituted', 'retired') or is_dismissal then false
    end as is_on,
    if(kind = 'came_on', {{ opta_role(qualifier_value('role')) }}, null) as role
from events
