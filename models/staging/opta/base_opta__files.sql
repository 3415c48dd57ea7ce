{{ config(materialized='per_file', meta={'reader': 'opta', 'version': 'opta_reader_version()'}) }}

with paths as (
    {{ new_paths('opta') }}
),

files as (
    select
        filename,
        read_opta_file(filename, {{ used_event_types() }}, {{ foot_qualifiers() }}) as contents
    from paths
)

select
    filename,
    if(contents.error is null, contents.matches, error(filename || ' ' || contents.error))
        as matches,
    contents.players
from files
