{{ config(materialized='per_file', meta={'reader': 'statsbomb_lineups'}) }}

{% set teams %}
struct(
    team_id varchar,
    lineup struct(
        player_id varchar,
        player_name varchar,
        player_nickname varchar,
        jersey_number integer,
        country struct(name varchar),
        positions struct(position_id integer)[]
    )[]
)[]
{% endset %}

{{ read_new_files('statsbomb', teams) }}
