{{ config(materialized='per_file', meta={'reader': 'opta', 'version': 'opta_reader_version()'}) }}

{% set contents %}
struct(
    matches struct(
        feed varchar,
        source_match_id varchar,
        match_date date,
        kick_off_hour integer,
        matchday varchar,
        updated_at varchar,
        competition_name varchar,
        long_competition_name varchar,
        country_name varchar,
        season_name varchar,
        ruleset varchar,
        teams struct(id varchar, name varchar)[],
        n_events integer,
        events struct(
            source_row bigint,
            uid varchar,
            event_id bigint,
            type integer,
            period integer,
            minute integer,
            second integer,
            source_team_id varchar,
            source_player_id varchar,
            qualifiers struct(code integer, value varchar)[]
        )[]
    )[],
    players struct(
        source_player_id varchar,
        known_name varchar,
        first_name varchar,
        last_name varchar,
        short_first_name varchar,
        short_last_name varchar,
        match_name varchar,
        position varchar,
        foot varchar,
        country varchar,
        birth_date varchar
    )[],
    error varchar
)
{% endset %}

with paths as (
    {{ new_paths('opta') }}
),

files as (
    select
        filename,
        read_opta_file(filename, {{ used_event_types() }}, {{ foot_qualifiers() }}) as document
    from paths
),

parsed as (
    select
        filename,
        document::json::{{ contents }} as contents
    from files
)

select
    filename,
    if(contents.error is null, contents.matches, error(filename || ' ' || contents.error))
        as matches,
    contents.players
from parsed
