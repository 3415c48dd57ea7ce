with table_rows as not materialized (
    select * from {{ ref('event_table_rows') }}
    where source_match_id is not null
),

-- Tables that were joined together may hold a match twice. A row that stands for several events
-- has no time, and repeats no other.
events as (
    select
        source,
        source_file,
        source_match_id,
        {
            'uid': uid,
            'event_id': event_id,
            'type': type,
            'period': period,
            'minute': minute,
            'second': second,
            'source_team_id': source_team_id,
            'source_player_id': source_player_id,
            'n_alike': n_events,
            'qualifiers': qualifiers
        } as event,
        if(period is null, table_rows.source_row, null) as summary_row,
        min(table_rows.source_row) as source_row
    from table_rows
    where n_events > 0
    group by all
),

copies as (
    select
        source,
        source_file,
        source_match_id,
        sum(event.n_alike)::integer as n_events,
        list(struct_insert(event, source_row := source_row)) filter (event.type is not null)
            as events
    from events
    group by all
),

-- From all tables, since pannadata keeps a match's date and teams apart from its events.
sides as (
    select
        source,
        source_match_id,
        source_team_id,
        max(columns('^(team|is_home|match_date|competition|season)$'))
    from table_rows
    where source_match_id in (select copies.source_match_id from copies)
    group by all
),

described as (
    select
        source,
        source_match_id,
        max(match_date) as match_date,
        max(competition) as competition_cell,
        max(season) as season_name,
        list(
            { 'id': source_team_id, 'name': team }
            order by coalesce(is_home::double, 0.5) desc, source_team_id asc
        ) filter (source_team_id is not null) as teams,
        count(is_home) > 0 as is_home_known
    from sides
    group by source, source_match_id
),

matches as (
    select
        copies.*,
        described.* exclude (described.source, described.source_match_id),
        -- pannadata writes La_Liga, in a column or in the file's name.
        if(copies.source = 'whoscored', described.competition_cell, nullif(replace(coalesce(
            described.competition_cell,
            regexp_extract(copies.source_file, '/events_([^/]+)\.\w+$', 1)
        ), '_', ' '), '')) as competition_name,
        'table' as feed
    from copies
    inner join described
        on copies.source = described.source and copies.source_match_id = described.source_match_id
),

faults as (
    select error as fault from {{ ref('event_table_rows') }}
    union all
    select
        format(
            '{}: match {} has {} teams. Each match needs an id of its own.',
            source_file, source_match_id, len(teams)
        ) as fault
    from matches
    where len(teams) > 2
)

select * from matches
{{ stop_on_faults('faults') }}
