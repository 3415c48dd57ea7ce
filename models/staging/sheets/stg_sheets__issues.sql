{{ config(materialized='view') }}

select
    source,
    source as source_file,
    source_row,
    issue,
    detail
from {{ ref('sheet_records') }}
where issue is not null
