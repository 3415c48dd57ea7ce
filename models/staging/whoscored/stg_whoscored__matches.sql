{% set tournaments = ['INT-European Championship', 'INT-World Cup'] %}

with files as (
    select * from {{ ref('base_whoscored__matches') }}
    where has_data
),

named_by_path as (
    select
        *,
        {{ match_id_in('source_file') }} as source_match_id,
        regexp_extract(
            split_part(source_file, '/', -2),
            '^(.+?)(?:_(\d{4}(?:[-_]\d{2,4})?))?$',
            ['competition', 'season']
        ) as folder
    from files
),

written as (
    select
        *,
        folder::varchar as scope,
        folder.competition,
        case
            -- None of soccerdata's own tournaments is named for 2021: this is its code for 2020.
            when folder.season = '2021' and folder.competition in {{ tournaments }} then '2020'
            else nullif(folder.season, '')
        end as season_as_written
    from named_by_path
),

seasons as (
    {{ read_seasons('written', writes_codes=true) }}
),

with_seasons as (
    select
        written.*,
        seasons.season,
        seasons.season_year
    from written
    left join seasons on written.scope = seasons.scope
),

matches as (
    {{ with_tournament_years('with_seasons') }}
),

faults as (
    select
        format(
            '{} and {} are named as one match but hold different ones. Name each by its own id.',
            min(source_file),
            max(source_file)
        ) as fault
    from named_by_path
    group by source_match_id
    having min(match_date) != max(match_date) or min(home.teamid) != max(home.teamid)
)

select
    source_file,
    source_match_id,
    match_date,
    competition,
    season,
    season_year,
    null::varchar as population,
    null::boolean as is_youth,
    minutes,
    home,
    away,
    [
        { 'id': home.teamid::varchar, 'name': home.name },
        { 'id': away.teamid::varchar, 'name': away.name }
    ] as teams,
    events
from matches
{{ keep_fullest_copy() }}
{{ stop_on_faults('faults') }}
