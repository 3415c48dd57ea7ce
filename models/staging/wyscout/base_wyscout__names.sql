{{ config(materialized='per_file', meta={'reader': 'wyscout_names'}) }}

-- players.json and teams.json: a team has a name, a player the rest.
{% set entries %}
struct(
    wyId varchar,
    name varchar,
    shortName varchar,
    firstName varchar,
    middleName varchar,
    lastName varchar,
    role struct(code2 varchar),
    foot varchar,
    birthDate varchar,
    birthArea struct(name varchar),
    passportArea struct(name varchar),
    currentNationalTeamId varchar
)[]
{% endset %}

{{ read_new_files('wyscout', entries) }}
