-- A sheet with fewer kicks cannot be judged alone.
{% set fewest_kicks = 30 %}

with records as (
    select * from {{ ref('sheet_records') }}
    where mapping_file is not null
),

contents as (
    select
        records.source,
        count(kicks.source) as n_kicks,
        [
            count(kicks.date) > 0, count(kicks.season) > 0,
            count(kicks.opponent) > 0, count(kicks.keeper) > 0
        ] as fills
    from records
    left join {{ ref('base_sheets__kicks') }} as kicks on records.source = kicks.source
    group by records.source
),

sheets as (
    select
        records.*,
        contents.n_kicks,
        regexp_replace(records.mapping_file, '/[^/]*$', '') as folder,
        contents.fills::varchar as layout
    from records
    inner join contents on records.source = contents.source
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
