with kicks as (
    select
        records.kick_id,
        records.node,
        source_kicks.source,
        source_kicks.source || ':' || source_kicks.source_match_id as source_match,
        source_kicks.kick_number,
        source_kicks.kick_type = 'shootout' as is_shootout,
        source_kicks.minute,
        source_kicks.team,
        source_kicks.opponent
    from {{ ref('int_kick_records') }} as records
    inner join {{ ref('stg_kicks') }} as source_kicks
        on
            records.source_file = source_kicks.source_file
            and records.source_row = source_kicks.source_row
    where source_kicks.source_match_id is not null
),

matches as (
    select
        source_match,
        min(node) as node,
        [{ 'name': min(source), 'strength': 1 }] as tags,
        count(*) filter (where is_shootout) as n_shootout_kicks,
        count(*) as n_kicks
    from kicks
    group by source_match
),

memberships as (
    select
        kicks.kick_id,
        matches.node
    from kicks
    inner join matches on kicks.source_match = matches.source_match
),

-- Sources that share a kick share its match.
edges as (
    select
        a.node as node_a,
        b.node as node_b,
        0 as strength,
        row_number() over (order by count(*) desc, a.node, b.node asc) as priority
    from memberships as a
    inner join memberships as b on a.kick_id = b.kick_id and a.node < b.node
    group by a.node, b.node
),

joined as (
    {{ group_greedily('matches', 'edges') }}
),

-- The fullest account of a match gives its order and its team names.
accounts as (
    select
        matches.source_match,
        heads.source_match as match_id,
        row_number() over (
            partition by heads.node
            order by matches.n_shootout_kicks desc, matches.n_kicks desc, matches.node asc
        ) as fullness,
        count(*) over (partition by heads.node) as n_accounts
    from matches
    left join joined on matches.node = joined.node
    inner join matches as heads on coalesce(joined.head, matches.node) = heads.node
),

placed as (
    select
        kicks.*,
        accounts.match_id,
        accounts.fullness,
        accounts.n_accounts,
        first_value(accounts.match_id) over (partition by kicks.kick_id order by kicks.node)
            as head_match_id
    from kicks
    inner join accounts on kicks.source_match = accounts.source_match
),

best_placed as (
    select * from placed
    where match_id = head_match_id
    qualify row_number() over (partition by kick_id order by fullness) = 1
)

select
    kick_id,
    match_id,
    team,
    opponent,
    if(n_accounts = 1, kick_number, row_number() over (
        partition by match_id
        order by is_shootout, if(is_shootout, null, minute), fullness, kick_number
    )) as kick_number
from best_placed
