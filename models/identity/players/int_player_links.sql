with records as (
    select * from {{ ref('int_player_records') }}
),

rules as (
    select * from {{ ref('int_link_rules') }}
),

equal_ids as (
    select
        a.record_id as record_a,
        b.record_id as record_b,
        a.sources as source_a,
        b.sources as source_b,
        {{ name_likeness('a', 'b') }} as likeness
    from records as a
    inner join records as b
        on
            a.population = b.population
            and a.source_player_id = b.source_player_id
            and a.record_id < b.record_id
    where a.sources != b.sources
),

-- Two sheets from one database use the same ids, which shows in the names that go with them.
links_from_ids as (
    select
        record_a,
        record_b,
        true as is_proposed,
        false as is_doubtful,
        'the same id in sources that share their ids' as evidence
    from equal_ids
    qualify
        avg((likeness = 3)::integer) over (partition by source_a, source_b) > 0.8
        and likeness is distinct from 0
),

links as (
    select
        record_a,
        record_b,
        true as is_proposed,
        false as is_doubtful,
        'player_links.csv, row ' || source_row as evidence,
        1 as tier
    from rules
    where is_same and record_a != record_b
    union all by name
    select
        *,
        2 as tier
    from links_from_ids
    union all by name
    -- A doubtful shared kick counts for less than the same name at the same team.
    select
        *,
        if(is_doubtful, 5, 3) as tier
    from {{ ref('int_links_from_kicks') }}
    union all by name
    select
        *,
        if(is_doubtful, 6, 4) as tier
    from {{ ref('int_links_from_names') }}
)

select
    record_a,
    record_b,
    is_proposed,
    is_doubtful,
    evidence,
    -- Kinds of fact in int_record_players.
    case when tier = 1 then ['name', 'id'] when is_strong then ['name'] else [] end as waived,
    row_number()
        over (order by tier asc, weight desc, record_a asc, record_b asc, evidence asc)
        as priority
from links
