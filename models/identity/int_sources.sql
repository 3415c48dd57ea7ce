with kicks as (
    select * from {{ ref('stg_kicks') }}
),

sheets as (
    select * from {{ ref('stg_sheets__sheets') }}
),

sources as (
    select
        source,
        -- Where sources hold the same kick, the first in this order speaks for it.
        row_number() over (
            order by
                min({{ provider_rank('provider') }}),
                count(match_date) > count(*) / 2 desc,
                count(source_taker_id) > 0 desc,
                count(*) desc,
                -- What a sheet holds, so that renaming it changes nothing.
                sum(md5_number_lower(concat(taker_name, keeper_name, outcome, shot_zone))),
                length(source),
                source
        ) as source_rank,
        min(provider) != 'sheets' as is_feed,
        is_feed or count(*) filter (where kick_type = 'in_play') >= 30 as lists_both_kinds
    from kicks
    group by source
)

select
    sources.*,
    coalesce(sheets.log, sources.source) as log,
    coalesce(sheets.layout, sources.source) as layout,
    {{ as_folder('sources.source') }} as path,
    [{{ as_folder('name') }} for name in coalesce(sheets.same_as, [])] as same_as,
    [{{ as_folder('name') }} for name in coalesce(sheets.separate_from, [])] as separate_from
from sources
left join sheets on sources.source = sheets.source
