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
                'clock': {{ clock_of('e.period', 'e.minute', 'e.second') }},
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
    ),
    true as is_home_known
from in_order
union all by name
select
    * exclude (source) replace (
        -- pannadata writes La_Liga, in a column or in the file's name.
        nullif(replace(
            coalesce(competition_name, regexp_extract(source_file, '/events_([^/]+)\.\w+$', 1)),
            '_', ' '
        ), '') as competition_name
    ),
    'table' as feed
from {{ ref('stg_event_tables__matches') }}
where source = 'opta'
