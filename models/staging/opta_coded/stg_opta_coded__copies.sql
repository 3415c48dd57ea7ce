with whoscored_files as (
    select
        * exclude (file_version, page_match_id),
        'whoscored' as source,
        'WhoScored' as feed,
        coalesce(page_match_id, {{ match_id_in('source_file') }}) as source_match_id
    from {{ ref('base_whoscored__matches') }}
),

others as (
    select
        'opta' as source,
        source_file,
        unnest(matches, max_depth := 2)
    from {{ ref('base_opta__files') }}
    union all by name
    select * from {{ ref('stg_event_tables__matches') }}
),

copies as (
    select * from whoscored_files
    union all by name
    select
        * replace (
            list_transform(teams, lambda t: { 'id': t.id, 'name': coalesce(t.name, t.id) }) as teams
        ),
        list_max(list_transform(events, lambda e: {{ clock_minute('e.minute + 1', 'e.period') }}))
            as minutes,
        (len(list_filter(events, lambda e: e.period between 1 and 5)) > 0) is true as is_played
    from others
),

-- Opta revises a match for days, and a copy with fewer events was saved during play.
best as (
    select
        *,
        is_played and row_number() over (
            partition by source, source_match_id
            order by
                is_played desc, updated_at desc, n_events desc, feed = 'table' asc,
                length(source_file) asc, source_file asc
        ) = 1 as is_best
    from copies
),

sides as (
    select
        feed,
        source_match_id,
        match_date,
        minutes,
        uid,
        list_filter(teams, lambda side: side.id = source_team_id)[1].name as team,
        {{ searchable_team_words('team') }} as team_key,
        {{ qualifier_list('shirts') }} as shirts
    from (
        select
            *,
            unnest(
                list_filter(events, lambda e: e.type = {{ event_type('lineup') }}),
                recursive := true
            )
        from best
        where is_best and source = 'opta'
    )
),

-- F24 and MA3 give a match different ids, but a side's lineup is the same event in both.
spares as (
    select if(f24.minutes > ma3.minutes, ma3.source_match_id, f24.source_match_id) as spare_id
    from sides as f24
    inner join sides as ma3 on f24.shirts = ma3.shirts
    where
        f24.feed = 'F24'
        and ma3.feed != 'F24'
        and abs(f24.match_date - ma3.match_date) <= 1
        and (f24.uid = ma3.uid or f24.team_key = ma3.team_key)
),

faults as (
    select
        format(
            '{} and {} are named as one match but hold different ones. Name each by its own id.',
            min(source_file),
            max(source_file)
        ) as fault
    from whoscored_files
    where is_played
    group by source_match_id
    having min(match_date) != max(match_date) or min(teams[1].id) != max(teams[1].id)
)

select
    * exclude (is_best),
    is_best and not (source = 'opta' and source_match_id in (select spares.spare_id from spares))
        as is_read
from best
{{ stop_on_faults('faults') }}
