with traits as (
    select * from {{ ref('int_kick_traits') }}
),

-- Two rows of one source are never one kick, and an undated row cannot join two days together.
nodes as (
    select
        node,
        [
            { 'name': source, 'strength': 2 },
            { 'name': 'dated', 'strength': (match_date is not null)::integer }
        ] as tags
    from traits
),

edges as (
    select
        node_a,
        node_b,
        priority,
        is_dated_or_copied::integer as strength
    from {{ ref('int_kick_twins') }}
),

joined as (
    {{ group_greedily('nodes', 'edges') }}
)

select
    heads.source_file || '#' || heads.source_row as kick_id,
    traits.source_file,
    traits.source_row,
    traits.node,
    joined.node is null as is_head
from traits
left join joined on traits.node = joined.node
inner join traits as heads on coalesce(joined.head, traits.node) = heads.node
