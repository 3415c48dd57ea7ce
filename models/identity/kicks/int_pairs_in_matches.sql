-- Inside a match, the minute or the order outvotes a spelling, and the taker an outcome.
with kicks as (
    select * from {{ ref('int_kick_traits') }}
),

pairs as (
    select
        pairs.*,
        hash(least(a.log, b.log), greatest(a.log, b.log)) as logs,
        a.is_feed,
        a.kick_type = b.kick_type as is_same_type,
        pairs.is_same_taker or (a.taker_id = b.taker_id) is true as is_named
    from {{ ref('int_match_pairs') }} as pairs
    inner join kicks as a on pairs.node_a = a.node
    inner join kicks as b on pairs.node_b = b.node
    where pairs.is_same_match and pairs.is_comparable
),

matches as (
    select
        logs,
        account_a,
        account_b,
        least(count(distinct node_a), count(distinct node_b)) as n_rows,
        count(distinct node_b) filter (
            where is_shootout and turns_apart = 0 and are_sides_equal and is_same_result
        ) >= greatest(6, count(distinct node_b) filter (where is_shootout)) as is_in_step,
        count(distinct node_b) filter (where coalesce(is_same_minute, is_named)) as n_fitting,
        bool_and(are_sides_equal) filter (where is_named and are_sides_known and n_turns > 1)
            as are_equal
    from pairs
    group by logs, account_a, account_b
),

-- Most sources list all of a match's penalties. These two may each hold only some, or other ones.
logs as (
    select
        logs,
        count(are_equal) >= 5 and avg(are_equal::integer) < 0.7 as are_patchy,
        sum(n_rows) >= 10
        and sum(if(is_in_step, n_rows, n_fitting)) < 0.4 * sum(n_rows) as are_apart
    from matches
    group by logs
)

select
    pairs.node_a,
    pairs.node_b,
    true as is_sure,
    8 * pairs.is_named::integer + 4 * (pairs.is_same_minute is true)::integer
    + 2 * (pairs.is_same_result is true)::integer + coalesce(pairs.taker_likeness, 0)
    + pairs.is_same_type::integer / 2 - pairs.turns_apart / 100 as weight
from pairs
inner join logs on pairs.logs = logs.logs
inner join matches on pairs.account_a = matches.account_a and pairs.account_b = matches.account_b
where case
    when logs.are_apart then false
    when matches.is_in_step and pairs.is_shootout and pairs.turns_apart = 0 then true
    -- A feed has every kick of its match, so the other's row is one of them.
    when pairs.is_feed
        then pairs.is_named or (pairs.is_same_result and pairs.is_same_minute is not false)
    when logs.are_patchy
        then pairs.is_named and coalesce(pairs.is_same_minute, pairs.is_same_result, true)
    when pairs.is_named then pairs.is_near_minute is not false
    when pairs.is_shootout
        then
            (pairs.are_most_named or pairs.taker_likeness = 1)
            and (pairs.is_same_result is not false or pairs.turns_apart = 0)
            and (pairs.are_sides_equal or pairs.turns_apart = 0)
    else
        coalesce(pairs.is_same_minute, pairs.taker_likeness is distinct from 0)
        and (pairs.is_same_result is not false or pairs.is_same_minute)
end
