with kicks as (
    select
        *,
        source_file || '#' || source_row as row_id
    from {{ ref('int_rows') }}
),

pairs as (
    select * from {{ ref('int_kick_pairs') }}
),

-- Two rows of one source are never one kick, and a vague row cannot join two that differ.
nodes as (
    select
        node,
        [
            {{ fact("'source'", 'node', 'source') }},
            {{ fact("'log'", 'node', 'log') }},
            {{ fact("'date'", 'match_date') }},
            {{ fact("'minute'", 'minute') }},
            {{ fact("'season'", 'season_year') }},
            {{ fact("'kick_type'", 'if(is_kind_unknown, null, kick_type)') }}
        ] as facts
    from kicks
),

-- Sure pairs come first, so the unsure ones join whole kicks.
joined as (
    select
        steps.node,
        min(steps.head) filter (where pairs.is_same) as head,
        min(steps.head) as loose_head
    from ({{ group_greedily('nodes', 'pairs') }}) as steps
    inner join pairs on steps.priority = pairs.priority
    group by steps.node
)

select
    heads.row_id as kick_id,
    kicks.source_file,
    kicks.source_row,
    kicks.node,
    -- Of kicks that may be one, that with a match counts, so that no shootout loses a kick.
    nullif(
        arg_min(
            heads.row_id,
            (kicks.outcome is null, kicks.source_match_id is null or kicks.team is null, heads.node)
        )
            over (partition by coalesce(joined.loose_head, kicks.node)),
        heads.row_id
    ) as duplicate_of
from kicks
left join joined on kicks.node = joined.node
inner join kicks as heads on coalesce(joined.head, kicks.node) = heads.node
