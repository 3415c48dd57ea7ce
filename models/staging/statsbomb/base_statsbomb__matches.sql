{{ config(materialized='per_file', meta={'reader': 'statsbomb_matches'}) }}

{% set matches %}
struct(
    match_id varchar,
    match_date date,
    competition struct(competition_id varchar, competition_name varchar, country_name varchar),
    competition_stage struct(name varchar),
    season struct(season_name varchar),
    home_team struct(home_team_id varchar, home_team_gender varchar),
    away_team struct(away_team_id varchar, away_team_gender varchar)
)[]
{% endset %}

{{ read_new_files('statsbomb', matches) }}
