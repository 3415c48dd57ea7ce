{{ config(materialized='view') }}

select
    source,
    source as source_file,
    source_row,
    issue,
    detail
from {{ ref('sheet_records') }}
where issue is not null
union all
select
    source,
    source as source_file,
    min(source_row) as source_row,
    if(is_shootout, 'unmarked_shootout', 'possible_shootout') as issue,
    format(
        '{} kick(s) with no kick_type, the first here, {}. A kick_type column would settle it.',
        count(*),
        if(
            is_shootout,
            'are read as shootout kicks from their minutes or their order',
            'are too many for their match, yet not in a shootout''s order, and are read as in play'
        )
    ) as detail
from {{ ref('stg_sheets__unmarked_shootouts') }}
group by source, is_shootout
