with kicks as (
    select
        *,
        source_file || '#' || source_row as row_id
    from {{ ref('int_rows') }}
),

mentions as (
    select
        found.mention,
        records.player_id
    from {{ identified('mentions') }} as found
    inner join {{ ref('int_record_players') }} as records on found.record_id = records.record_id
)

select
    heads.row_id as kick_id,
    nullif(counted.row_id, heads.row_id) as duplicate_of,
    kicks.node,
    kicks.node = heads.node as is_first,
    kicks.source,
    kicks.source_rank,
    kicks.source_file,
    kicks.source_row,
    takers.player_id as taker_id,
    keepers.player_id as keeper_id,
    found.team,
    found.opponent,
    matches.source || ':' || matches.source_match_id as match_id
from kicks
inner join {{ identified('rows') }} as found on kicks.node = found.node
inner join kicks as heads on found.kick_node = heads.node
inner join kicks as counted on found.counted_node = counted.node
inner join kicks as matches on found.match_node = matches.node
left join mentions as takers on kicks.taker_mention = takers.mention
left join mentions as keepers on kicks.keeper_mention = keepers.mention
