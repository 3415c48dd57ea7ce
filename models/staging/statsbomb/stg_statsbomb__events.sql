with files as (
    select
        *,
        {{ match_id_in('source_file') }} as source_match_id
    from {{ ref('base_statsbomb__events') }}
    {{ keep_fullest_copy() }}
)

select
    source_file,
    source_match_id,
    unnest(events, max_depth := 2)
from files
