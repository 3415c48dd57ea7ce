{{ config(materialized='per_file', meta={'reader': 'statsbomb_lineups'}) }}

{% set teams %}
struct(
    lineup struct(
        player_id bigint, player_nickname varchar, positions struct(position_id integer)[]
    )[]
)[]
{% endset %}

with files as (
    {{ read_new_files(teams) }}
)

select
    filename,
    flatten(list_transform(document, lambda team: team.lineup)) as players
from files
