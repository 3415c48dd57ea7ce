{% set tournaments = ['INT-European Championship', 'INT-World Cup'] %}

with copies as (
    {{ without_future_dates(ref('stg_whoscored__match_copies')) }}
),

named_by_path as (
    select
        *,
        regexp_extract(
            split_part(source_file, '/', -2),
            '^(?:(?i:whoscored|events)|(.+?)(?:_(\d{4}(?:[-_]\d{2,4})?))?)$',
            ['competition', 'season']
        ) as folder
    from copies
    where has_data
),

written as (
    select
        *,
        coalesce(competition_name, nullif(folder.competition, '')) as competition,
        coalesce(season_name, nullif(folder.season, '')) as code,
        [competition, code]::varchar as scope,
        case
            -- None of soccerdata's own tournaments is named for 2021: this is its code for 2020.
            when code = '2021' and competition in {{ tournaments }} then '2020'
            else code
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
    where not is_from_table
    group by source_match_id
    having min(match_date) != max(match_date) or min(home.teamid) != max(home.teamid)
)

select
    source_file,
    source_match_id,
    match_date,
    future_date,
    competition,
    season,
    season_year,
    null::varchar as population,
    null::boolean as is_youth,
    minutes,
    home,
    away,
    teams,
    is_home_known,
    is_from_table,
    events
from matches
{{ keep_fullest_copy(then_by='is_from_table') }}
{{ stop_on_faults('faults') }}
