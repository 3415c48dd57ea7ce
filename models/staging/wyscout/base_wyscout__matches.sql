{{ config(materialized='per_file', meta={'reader': 'wyscout_matches'}) }}

{% set players = 'struct(playerId varchar, redCards varchar)[]' %}

-- substitutions is a list, or the string "null".
{% set matches %}
struct(
    wyId varchar,
    dateutc varchar,
    duration varchar,
    teamsData map(
        varchar,
        struct(
            side varchar,
            formation struct(lineup {{ players }}, bench {{ players }}, substitutions json)
        )
    )
)[]
{% endset %}

{{ read_new_files('wyscout', matches) }}
