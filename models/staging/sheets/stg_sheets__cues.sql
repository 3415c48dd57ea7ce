{{ config(materialized='view') }}

select
    source_file,
    source_row,
    unnest(map_keys(cues)) as cue,
    unnest(map_values(cues)) as cue_value
from {{ ref('sheet_records') }}
where cues is not null
