{{ config(materialized='per_file', meta={'reader': 'opta', 'version': 'opta_reader_version()'}) }}

-- depends on {{ ref('stg_data_files') }} and {{ source('spotkick_data', 'opta') }}
with files as (
    select
        filename,
        read_opta_file(filename, {{ used_event_types() }}, {{ foot_qualifiers() }}) as contents
    from unnest(getvariable('new_paths')::varchar[]) as paths (filename)
)

select
    filename,
    if(contents.error is null, contents.matches, error(filename || ' ' || contents.error))
        as matches,
    contents.players
from files
