with listed as (
    select
        source_file,
        unnest(matches, recursive := true)
    from {{ ref('base_statsbomb__matches') }}
),

offered as (
    select unnest(seasons, recursive := true) from {{ ref('base_statsbomb__competitions') }}
),

played as (
    {{ without_future_dates('listed') }}
),

named as (
    {{ with_league_countries('played') }}
),

written as (
    select
        *,
        '' as scope,
        season_name as season_as_written
    from named
    qualify row_number() over (partition by match_id order by source_file) = 1
),

seasons as (
    {{ read_seasons('written') }}
)

select
    written.match_id as source_match_id,
    written.match_date,
    written.future_date,
    written.competition,
    seasons.season,
    seasons.season_year,
    written.competition_id in (
        select offered.competition_id from offered
        where offered.competition_youth
    ) as is_youth,
    [written.home_team_id, written.away_team_id] as team_ids,
    -- A final is on a neutral ground, as a rule. `name` is the stage's.
    if(written.name = 'Final', null, written.home_team_id) as home_team_id,
    coalesce(written.home_team_gender, written.away_team_gender) as gender
from written
left join seasons
    on
        written.competition is not distinct from seasons.competition
        and written.season_as_written = seasons.season_as_written
