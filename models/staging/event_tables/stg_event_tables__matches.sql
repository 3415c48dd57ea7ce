with table_rows as not materialized (
    select * from {{ ref('event_table_rows') }}
    where source_match_id is not null
),

-- Tables that were joined together may hold a match twice. A row that stands for several events
-- has no time, and repeats no other.
distinct_events as (
    select
        source_file,
        source_match_id,
        uid,
        event_id,
        type,
        period,
        minute,
        second,
        source_team_id,
        source_player_id,
        n_events,
        qualifiers,
        if(period is null, table_rows.source_row, null) as summary_row,
        min(table_rows.source_row) as source_row
    from table_rows
    where type is not null
    group by all
),

events as (
    select
        *,
        row_number() over (
            partition by source_file, source_match_id
            order by {{ clock_of('period', 'minute', 'second') }}, source_row
        ) as moment
    from distinct_events
),

played as (
    select
        source_file,
        source_match_id,
        max({{ clock_minute('minute + 1', 'period') }}) as minutes,
        count(*) filter (period between 1 and 5) > 0 as is_played,
        list({
            'source_row': source_row,
            'moment': moment,
            'uid': uid,
            'event_id': event_id::bigint,
            'type': type,
            'period': period,
            'minute': minute,
            'second': second,
            'source_team_id': source_team_id,
            'source_player_id': source_player_id,
            'n_alike': n_events,
            'qualifiers': list_transform(qualifiers, lambda q: q.code),
            'qualifier_values': list_transform(qualifiers, lambda q: q.value)
        }) as events
    from events
    group by source_file, source_match_id
),

copies as (
    select
        source,
        source_file,
        source_match_id,
        sum(n_events)::integer as n_events
    from table_rows
    where table_rows.n_events > 0
    group by all
),

-- From all tables, since pannadata keeps a match's date and teams apart from its events.
sides as (
    select
        source,
        source_match_id,
        source_team_id,
        coalesce(max(team), source_team_id) as team,
        bool_or(is_home) as is_home,
        max(match_date) as match_date,
        max(competition) as competition,
        max(season) as season
    from table_rows
    where source_match_id in (select copies.source_match_id from copies)
    group by source, source_match_id, source_team_id
),

described as (
    select
        source,
        source_match_id,
        max(match_date) as match_date,
        max(competition) as competition_name,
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
        described.* exclude (described.source, described.source_match_id)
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

select
    matches.*,
    played.minutes,
    played.is_played is true as is_played,
    played.events
from matches
left join played
    on matches.source_file = played.source_file and matches.source_match_id = played.source_match_id
{{ stop_on_faults('faults') }}
