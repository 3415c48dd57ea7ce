with as_listed as (
    select
        sides.source_match_id,
        min(sides.source_file) as source_file,
        min(sides.match_date) as match_date,
        if(bool_or(sides.has_extra_time), 120, 90) as minutes,
        list({ 'id': sides.source_team_id, 'name': teams.team }) as teams,
        min(sides.source_team_id) filter (sides.is_home) as home_team_id
    from {{ ref('stg_wyscout__sides') }} as sides
    left join {{ ref('stg_wyscout__teams') }} as teams
        on sides.source_team_id = teams.source_team_id
    group by all
),

logged as (
    select
        source_match_id,
        min(source_file) as events_file
    from {{ ref('stg_wyscout__events') }}
    group by all
)

select
    'wyscout' as source,
    listed.* replace (coalesce(logged.source_match_id, listed.source_match_id) as source_match_id),
    regexp_extract(
        coalesce(logged.events_file, listed.source_file), '(?:events|matches)_(.+)\.json', 1
    ) as competition,
    -- The two tournaments are played in one summer; a league season starts after June.
    competition not in ('World_Cup', 'European_Championship') as is_league,
    year(listed.match_date) - (is_league and month(listed.match_date) < 7)::integer as season_year,
    season_year || if(is_league, '/' || right((season_year + 1)::varchar, 2), '') as season
from ({{ without_future_dates('as_listed') }}) as listed
full join logged on listed.source_match_id = logged.source_match_id
