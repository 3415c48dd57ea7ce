select
    source,
    mapping_file,
    regexp_replace(mapping_file, '/[^/]*$', '') as folder,
    original,
    is_complete,
    credit,
    same_as,
    separate_from,
    zone_words
from {{ ref('sheet_records') }}
where mapping_file is not null
