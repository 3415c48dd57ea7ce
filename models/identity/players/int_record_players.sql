with records as (
    select * from {{ ref('int_player_records') }}
),

links as (
    select * from {{ ref('int_player_links') }}
),

rules as (
    select * from {{ ref('int_link_rules') }}
),

-- What keeps records apart: being two names in one sheet, two ids of one provider, a keeper and an
-- outfield player, or of different ages, and the user's word.
claims as (
    select
        record_id,
        if(source_player_id is null, 'name', 'id') as kind,
        unnest(if(origin = 'names' or len(sources) > 1, sources[:20], [origin])) as subject,
        if(source_player_id is null, name_keys[1], record_id) as claim
    from records
    union all
    select
        record_id,
        'keeper' as kind,
        '' as subject,
        is_keeper::varchar as claim
    from records
    union all
    select
        unnest([record_a, record_b]) as record_id,
        'rule' as kind,
        record_a || ' is not ' || record_b as subject,
        unnest([record_a, record_b]) as claim
    from rules
    where not is_same
    union all
    select
        unnest([record_a, record_b]) as record_id,
        'age' as kind,
        record_a || ' is not ' || record_b as subject,
        unnest([record_a, record_b]) as claim
    from {{ ref('int_alike_records') }}
    where are_of_other_ages
),

nodes as (
    select
        records.node,
        list({{ fact('claims.kind', 'claims.claim', 'claims.subject') }}) as facts
    from records
    inner join claims on records.record_id = claims.record_id
    group by records.node
),

edges as (
    select
        a.node as node_a,
        b.node as node_b,
        links.priority,
        links.waived
    from links
    inner join records as a on links.record_a = a.record_id
    inner join records as b on links.record_b = b.record_id
    where links.is_proposed
),

joined as (
    select
        node,
        min(head) as head,
        arg_max(priority, head) as priority
    from ({{ group_greedily('nodes', 'edges') }})
    group by node
),

players as (
    select
        records.record_id,
        coalesce(heads.record_id, records.record_id) as player_id,
        joined.priority as link_priority
    from records
    left join joined on records.node = joined.node
    left join records as heads on joined.head = heads.node
),

faults as (
    select
        format(
            'player_links.csv, row {}: other rows say that these are different players.',
            rules.source_row
        ) as fault
    from rules
    inner join players as a on rules.record_a = a.record_id
    inner join players as b on rules.record_b = b.record_id
    where rules.is_same and a.player_id != b.player_id
)

select * from players
{{ stop_on_faults('faults') }}
