-- Deleted (43), and deleted after a video review (84). Such an event keeps its qualifiers.
{% set deleted_types = (43, 84) %}

-- Before the match, each period and the break after it, the shootout, the end.
{% set periods = [16, 15, 1, 10, 2, 11, 3, 12, 4, 13, 5, 14] %}

with logged as (
    select
        source,
        feed,
        source_file,
        source_match_id,
        unnest(events, recursive := true)
    from {{ ref('stg_opta_coded__copies') }}
    where is_read
),

-- Except in WhoScored's files, an event that was logged late may stand late in the file.
in_order as (
    select
        *,
        source_row as moment
    from logged
    where feed = 'WhoScored'
    union all
    select
        *,
        row_number() over (
            partition by source, source_match_id
            order by list_position({{ periods }}, period), minute, second, source_row
        ) as moment
    from logged
    where feed != 'WhoScored'
),

-- WhoScored has fields of its own for what Opta leaves in qualifiers.
events as (
    select
        *,
        list_transform(coalesce(qualifiers, []), lambda q: q.code) as codes,
        case type
            {% for code, kind in opta_event_types().items() %}
                when {{ code }} then '{{ kind }}'
            {% endfor %}
        end as kind,
        if(kind in ('off_target', 'post', 'saved', 'goal'), kind, null) as outcome,
        kind = 'card' and list_has_any(
            list_append(codes, card),
            [{{ qualifier('second_yellow') }}, {{ qualifier('red_card') }}]
        ) as is_dismissal,
        -- The foul, the save and the keeper's own event are marked as a penalty too.
        {{ qualifier('penalty') }} in codes as is_of_a_penalty
    from in_order
    where type is null or type not in {{ deleted_types }}
)

select
    * replace (
        coalesce(is_own_goal, {{ qualifier('own_goal') }} in codes) as is_own_goal,
        -- A table's reader gives one row for all of a player's events that only show a foot.
        coalesce(n_alike, 1) as n_alike
    ),
    {{ clock_minute('minute', 'period') }} as clock_minute,
    is_of_a_penalty and coalesce(is_shot, outcome is not null) as is_kick,
    kind = 'goal' as is_goal,
    case
        when {{ qualifier('left_foot') }} in codes then 'left'
        when {{ qualifier('right_foot') }} in codes then 'right'
    end as foot,
    if(kind in ('came_on', 'returned', 'went_in_goal'), source_player_id, null) as player_on,
    if(kind in ('substituted', 'retired') or is_dismissal, source_player_id, null) as player_off,
    kind = 'went_in_goal' as goes_in_goal
from events
