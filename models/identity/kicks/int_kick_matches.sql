with records as (
    select * from {{ ref('int_kick_records') }}
    where duplicate_of is null
),

kicks as (
    select
        named.*,
        records.kick_id,
        named.kick_type = 'shootout' as is_shootout,
        min(named.node) over (partition by named.source, named.source_match_id) as match_node
    from {{ ref('int_rows') }} as named
    inner join records on named.node = records.node
    where named.source_match_id is not null
),

accounts as (
    select
        match_node as node,
        source || ':' || source_match_id as source_match,
        [
            {{ fact("'source'", 'match_node', 'source') }},
            {{ fact("'date'", 'min(match_date)') }}
        ] as facts,
        min(match_date) as match_date,
        count(*) filter (where is_shootout) as n_shootout_kicks,
        count(*) as n_kicks
    from kicks
    group by match_node, source, source_match_id
),

-- Two sources' matches are one if they were found to be, or turned out to share a kick.
sightings as (
    select
        a.match_node as node_a,
        b.match_node as node_b
    from {{ ref('int_match_pairs') }} as pairs
    inner join kicks as a on pairs.node_a = a.node
    inner join kicks as b on pairs.node_b = b.node
    where pairs.is_same_match
    union all
    select
        min(match_node) over (partition by kick_id) as node_a,
        match_node as node_b
    from kicks
    qualify node_a != node_b
),

edges as (
    select
        a.node as node_a,
        b.node as node_b,
        if(a.match_date - b.match_date is null, [], ['date']) as waived,
        row_number() over (order by count(*) desc, a.node asc, b.node asc) as priority
    from sightings
    inner join accounts as a on sightings.node_a = a.node
    inner join accounts as b on sightings.node_b = b.node
    group by a.node, b.node, waived
),

joined as (
    select
        node,
        min(head) as head
    from ({{ group_greedily('accounts', 'edges') }})
    group by node
),

-- The fullest account of a match gives its order.
ranked as (
    select
        accounts.node as match_node,
        heads.source_match as match_id,
        row_number() over (
            partition by heads.node
            order by accounts.n_shootout_kicks desc, accounts.n_kicks desc, accounts.node asc
        ) as fullness,
        count(*) over (partition by heads.node) as n_accounts
    from accounts
    left join joined on accounts.node = joined.node
    inner join accounts as heads on coalesce(joined.head, accounts.node) = heads.node
),

placed as (
    select
        kicks.*,
        ranked.*,
        bool_or(kicks.is_shootout) over same_kick as is_in_shootout,
        min(kicks.minute) over same_kick as known_minute,
        arg_min(ranked.match_id, kicks.node) over same_kick as head_match_id
    from kicks
    inner join ranked on kicks.match_node = ranked.match_node
    window same_kick as (partition by kicks.kick_id)
),

best_placed as (
    select * from placed
    where match_id = head_match_id
    qualify row_number() over (partition by kick_id order by fullness) = 1
)

select
    kick_id,
    match_id,
    node,
    row_number() over (
        partition by match_id
        order by
            n_accounts > 1 and is_in_shootout,
            if(n_accounts = 1 or is_in_shootout, null, known_minute),
            fullness,
            kick_number
    ) as kick_number
from best_placed
