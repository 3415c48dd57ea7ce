{% set soccerdatas_tournaments = ['INT-European Championship', 'INT-World Cup'] %}

with matches as (
    select * exclude (events, sides) from {{ ref('stg_opta_coded__copies') }}
    where is_read
),

played as (
    {{ without_future_dates('matches') }}
),

named_by_path as (
    select
        *,
        regexp_extract(
            split_part(source_file, '/', -2),
            '^(?:(?i:whoscored|events)|(.+?)(?:_(\d{4}(?:[-_]\d{2,4})?))?)$',
            ['competition', 'season']
        ) as in_path,
        coalesce(competition_name, nullif(in_path['competition'], '')) as competition,
        coalesce(season_name, nullif(in_path['season'], '')) as code,
        [competition, code]::varchar as scope,
        -- None of soccerdata's own tournaments is named for 2021: this is its code for 2020.
        if(code = '2021' and competition in {{ soccerdatas_tournaments }}, '2020', code)
            as season_as_written
    from played
    where source = 'whoscored'
),

opta_matches as (
    select * from played
    where source = 'opta'
),

written as (
    select * from named_by_path
    union all by name
    ({{ with_optas_calendar('opta_matches') }})
),

-- A tournament that is filed under two years takes the first, unless it was played in the summer
-- of the second and had not been put off from 2020.
judged as (
    select
        *,
        if(
            season like '%/%' and {{ is_finals_tournament('competition') }},
            season_year
            + if(match_date >= make_date(season_year + 1, 5, 1) and season_year != 2020, 1, 0),
            null
        ) as tournament_year
    from ({{ with_seasons('written', writes_codes="source = 'whoscored'") }})
)

select
    * replace (
        coalesce(tournament_year::varchar, season) as season,
        coalesce(tournament_year, season_year) as season_year
    ),
    if(lower(ruleset) in ('men', 'women'), lower(ruleset), null) as population,
    if(is_home_known is false, null, teams[1].id) as home_team_id
from judged
