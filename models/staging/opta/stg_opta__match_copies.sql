-- Before the match, then each period of play and the break after it, the shootout, and the end.
{% set periods_in_order = [16, 15, 1, 10, 2, 11, 3, 12, 4, 13, 5, 14] %}

with copies as (
    select
        source_file,
        unnest(matches, max_depth := 2)
    from {{ ref('base_opta__files') }}
),

-- An event that was logged late may stand late in the file.
in_order as (
    select
        * replace (
            list_sort(list_transform(events, lambda e: {
                'clock': [list_position({{ periods_in_order }}, e.period), e.minute, e.second],
                'source_row': e.source_row,
                'event': e
            })) as events
        ),
        list_max(list_transform(
            events, lambda e: {{ clock_minute('e.minute + 1', 'e.period') }}
        )) as minutes,
        len(list_filter(events, lambda e: e.period between 1 and 5)) > 0 as is_played
    from copies
)

select
    * replace (
        list_transform(teams, lambda team: { 'id': team.id, 'name': coalesce(team.name, team.id) })
            as teams,
        list_transform(list_zip(events, generate_series(1, len(events))), lambda e: struct_update(
            (e[1]).event,
            moment := e[2],
            qualifiers := list_transform((e[1]).event.qualifiers, lambda q: q.code),
            qualifier_values := list_transform((e[1]).event.qualifiers, lambda q: q.value)
        )) as events
    )
from in_order
