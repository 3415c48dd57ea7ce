-- A sheet with fewer kicks cannot be judged alone.
{% set fewest_kicks = 30 %}

with contents as (
    select
        source,
        count(*) as n_kicks,
        [count(date) > 0, count(season) > 0, count(opponent) > 0, count(keeper) > 0] as fills
    from {{ ref('base_sheets__kicks') }}
    group by source
),

sheets as (
    select
        records.*,
        coalesce(contents.n_kicks, 0) as n_kicks,
        regexp_replace(records.mapping_file, '/[^/]*$', '') as folder,
        coalesce(contents.fills, [false, false, false, false])::varchar as layout
    from {{ ref('sheet_records') }} as records
    left join contents on records.source = contents.source
    where records.mapping_file is not null
)

select
    source,
    mapping_file,
    folder,
    layout,
    -- Small sheets of one folder and layout are one log, and a busy week among many is too.
    if(
        n_kicks < {{ fewest_kicks }} or (
            count(*) over alike >= 5
            and median(n_kicks) over alike between n_kicks / 20 and {{ fewest_kicks }}
        ),
        folder || '/' || layout, source
    ) as log,
    is_complete,
    credit,
    same_as,
    separate_from,
    zone_words
from sheets
window alike as (partition by folder, layout)
