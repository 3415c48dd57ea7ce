with as_listed as (
    select
        source_match_id,
        min(source_file) as source_file,
        min(match_date) as match_date,
        bool_or(has_extra_time) as has_extra_time
    from {{ ref('stg_wyscout__sides') }}
    group by all
),

listed as (
    {{ without_future_dates('as_listed') }}
),

logged as (
    select distinct
        source_match_id,
        source_file
    from {{ ref('stg_wyscout__events') }}
),

matches as (
    select
        coalesce(logged.source_match_id, listed.source_match_id) as source_match_id,
        listed.match_date,
        listed.future_date,
        listed.has_extra_time,
        regexp_extract(
            coalesce(logged.source_file, listed.source_file), '(?:events|matches)_(.+)\.json', 1
        ) as competition,
        -- The two tournaments are played in one summer; a league season starts after June.
        competition not in ('World_Cup', 'European_Championship') as is_league,
        year(listed.match_date) - (is_league and month(listed.match_date) < 7)::integer
            as season_year
    from listed
    full join logged on listed.source_match_id = logged.source_match_id
)

select
    source_match_id,
    match_date,
    future_date,
    competition,
    {{ season_label('season_year', 'is_league') }} as season,
    season_year,
    null::varchar as population,
    null::boolean as is_youth,
    if(has_extra_time, 120, 90) as minutes
from matches
