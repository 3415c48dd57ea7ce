-- Where a name that other countries use too needs no country beside it.
{% set best_known = [
    ('Premier League', 'England'),
    ('La Liga', 'Spain'),
    ('Serie A', 'Italy'),
    ('Bundesliga', 'Germany'),
    ('1. Bundesliga', 'Germany'),
    ('Ligue 1', 'France'),
    ('Champions League', 'Europe'),
] %}

with listed as (
    select
        source_file,
        unnest(matches, recursive := true)
    from {{ ref('base_statsbomb__matches') }}
),

offered as (
    select unnest(seasons, recursive := true) from {{ ref('base_statsbomb__competitions') }}
),

best_known (competition_name, country_name) as (
    values {{ best_known | join(', ') }}
),

written as (
    select
        listed.*,
        '' as scope,
        coalesce(
            listed.country_name != best_known.country_name,
            min(listed.country_name) over namesakes != max(listed.country_name) over namesakes
        ) as needs_country,
        listed.competition_name
        || coalesce(if(needs_country, ' (' || listed.country_name || ')', null), '') as competition,
        listed.season_name as season_as_written
    from listed
    left join best_known on listed.competition_name = best_known.competition_name
    window namesakes as (partition by listed.competition_name)
    qualify row_number() over (partition by listed.match_id order by listed.source_file) = 1
),

seasons as (
    {{ read_seasons('written') }}
)

select
    written.match_id as source_match_id,
    written.match_date,
    written.competition,
    seasons.season,
    seasons.season_year,
    written.competition_id in (
        select offered.competition_id from offered
        where offered.competition_youth
    ) as is_youth,
    [written.home_team_id, written.away_team_id] as team_ids,
    coalesce(written.home_team_gender, written.away_team_gender) as gender
from written
left join seasons
    on
        written.competition is not distinct from seasons.competition
        and written.season_as_written = seasons.season_as_written
