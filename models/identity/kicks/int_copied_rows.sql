-- A sheet saved twice, or saved again with rows added, repeats itself row for row. This finds it
-- even when it has no dates or seasons.
with sheet_rows as (
    select
        node,
        source,
        content,
        row_number() over (partition by source order by node) as position,
        count(*) over (partition by source) as n_rows
    from {{ ref('int_kick_traits') }}
    where starts_with(source, 'sheets/')
)

select
    a.node as node_a,
    b.node as node_b
from sheet_rows as a
inner join sheet_rows as b
    on a.position = b.position and a.content = b.content and a.source < b.source
-- A few rows can equal the start of a longer sheet by chance.
where a.n_rows = b.n_rows or least(a.n_rows, b.n_rows) >= 10
qualify count(*) over (partition by a.source, b.source) = least(a.n_rows, b.n_rows)
