{{ config(materialized='per_file', meta={'reader': 'whoscored_squads'}) }}

{% set teams %}
struct(
    name varchar,
    players struct(number integer, pos varchar, name varchar, date_of_birth varchar)[]
)[]
{% endset %}

with files as (
    {{ read_new_files('whoscored', teams) }}
)

select
    filename,
    if(
        document[1].players is null,
        error(filename || ' is not a list of teams with their "players".'),
        document
    ) as teams
from files
