-- A copy gives each taker the same record, however its rows were sorted.
{% set bits_for_a_correction = 4 %}
-- Rows left over on both sides are compared all with all.
{% set most_leftovers = 100 %}

with kicks as (
    select
        *,
        hash(
            taker_id, keeper_id, outcome, kick_type, match_date, season_year, team_id, opponent_id,
            minute, foot, shot_zone, dive_zone, x_m
        ) as content,
        row_number() over (partition by source, content order by node) as occurrence
    from {{ ref('int_kick_traits') }}
    where not is_feed
),

-- "club (1).csv" is likely a copy of "club.csv", unless that is how a dozen exports were named.
sheets as (
    select
        kicks.source_rank,
        listed.original,
        count(*) as n_rows,
        26 - 6 * log2(count(*) over (partition by listed.original)) as bits_for_the_name
    from kicks
    inner join {{ ref('stg_sheets__sheets') }} as listed on kicks.source = listed.source
    group by kicks.source_rank, listed.original
),

records as (
    select
        source_rank,
        taker_id,
        count(*) as n_taken,
        hash(list(content order by content)) as key,
        -- The surprise of as many kicks, and of the same ones in any order.
        if(bool_or(is_drill), 0, log2(2 * sqrt(count(*)))) + greatest(
            0,
            sum({{ bits_of_agreeing('kicks', 'kicks') }} + log2(occurrence))
            - lgamma(count(*) + 1) / ln(2)
        ) as bits
    from kicks
    group by source_rank, taker_id
),

clues as (
    select
        source_rank as item,
        source_rank,
        unnest([key, bit_xor(key) over (partition by source_rank)]) as key
    from records
    union all
    select
        source_rank as item,
        source_rank,
        hash(original) as key
    from sheets
),

candidates as (
    select distinct
        if(a.n_rows < b.n_rows, a.source_rank, b.source_rank) as smaller,
        if(a.n_rows < b.n_rows, b.source_rank, a.source_rank) as larger,
        a.n_rows != b.n_rows as has_grown,
        if(
            a.original = b.original,
            greatest(a.bits_for_the_name, 0),
            -(select {{ bits_for_searching('count(*)') }} from sheets)
        ) as prior_bits
    from ({{ sharing_a_key('clues', most_items=1, reach=2) }}) as pairs
    inner join sheets as a on pairs.item_a = a.source_rank
    inner join sheets as b on pairs.item_b = b.source_rank
),

twins as (
    select
        candidates.*,
        ours.taker_id,
        ours.node,
        theirs.node as twin,
        theirs.n_taken
    from candidates
    inner join kicks as ours on candidates.smaller = ours.source_rank
    left join kicks as theirs
        on
            candidates.larger = theirs.source_rank
            and ours.content = theirs.content and ours.occurrence = theirs.occurrence
),

takers as (
    select
        twins.smaller,
        twins.larger,
        twins.prior_bits,
        count(twins.twin) / count(*) as found_share,
        count(*) as n_rows,
        case
            when found_share = 1 and max(twins.n_taken) = count(*) then min(records.bits)
            when found_share = 1 and twins.has_grown then 0
            else -{{ bits_for_a_correction }}
        end as bits
    from twins
    inner join records
        on
            twins.smaller = records.source_rank
            and twins.taker_id is not distinct from records.taker_id
    group by twins.smaller, twins.larger, twins.prior_bits, twins.has_grown, twins.taker_id
),

copies as (
    select
        smaller,
        larger,
        prior_bits + sum(bits) as total_bits,
        sum(n_rows * (1 - found_share)) <= 2 + 0.03 * sum(n_rows) as is_nearly_whole
    from takers
    group by smaller, larger, prior_bits
    having total_bits >= {{ bits_to_suspect() }} and weighted_avg(found_share, n_rows) >= 0.8
),

-- The rows of either sheet that the other lacks.
leftovers as (
    select
        copies.*,
        ours.node,
        ours.source_rank = copies.smaller as is_in_smaller
    from copies
    inner join kicks as ours on ours.source_rank in (copies.smaller, copies.larger)
    anti join kicks as theirs
        on
            theirs.source_rank = copies.smaller + copies.larger - ours.source_rank
            and ours.content = theirs.content and ours.occurrence = theirs.occurrence
    qualify
        count(*) filter (where is_in_smaller) over (partition by copies.smaller, copies.larger)
        <= {{ most_leftovers }}
)

select
    least(twins.node, twins.twin) as node_a,
    greatest(twins.node, twins.twin) as node_b,
    copies.total_bits >= {{ bits_to_be_sure() }} as is_sure,
    copies.total_bits as weight
from twins
inner join copies on twins.smaller = copies.smaller and twins.larger = copies.larger
where twins.twin is not null
union all
-- One changed cell is a correction. With little else in the row, it may be another kick.
select
    least(a.node, b.node) as node_a,
    greatest(a.node, b.node) as node_b,
    ours.total_bits >= {{ bits_to_be_sure() }}
    and (a.n_rows = b.n_rows or {{ bits_of_agreeing('a', 'b') }} > 4) as is_sure,
    {{ bits_of_agreeing('a', 'b') }} / 100 - len({{ differences('a', 'b') }}) as weight
from leftovers as ours
inner join leftovers as theirs on ours.smaller = theirs.smaller and ours.larger = theirs.larger
inner join kicks as a on ours.node = a.node
inner join kicks as b on theirs.node = b.node
where
    ours.is_in_smaller and not theirs.is_in_smaller
    and len({{ differences('a', 'b') }}) <= ours.is_nearly_whole::integer
    and (a.kick_type = 'training') = (b.kick_type = 'training')
    and (a.minute is null) = (b.minute is null)
    -- Another date is another kick, unless the minute or the keeper says otherwise.
    and ((a.match_date = b.match_date) is not false or {{ bits_of_agreeing('a', 'b') }} > 4)
