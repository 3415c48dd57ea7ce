with records as (
    select * from {{ ref('int_player_records') }}
),

-- Harry Kane's kick is like Harry Maguire's in the same shootout, but more like his own.
lookalikes as (
    select
        *,
        coalesce(is_same_minute, is_shootout and turns_apart = 0 and are_sides_equal)
            as is_same_moment,
        2 * coalesce(taker_likeness, 0) + coalesce(keeper_likeness, 0) + 2 * is_same_moment::integer
            as score
    from {{ ref('int_match_pairs') }}
    where is_comparable and is_same_result
    qualify
        score = max(score) over (partition by node_a, account_b)
        and score = max(score) over (partition by node_b, account_a)
),

-- Each lookalike speaks for its two takers and for its two keepers.
sightings as (
    select
        *,
        unnest([list_sort([taker_a, taker_b]), list_sort([keeper_a, keeper_b])]) as pair,
        unnest([taker_likeness, keeper_likeness]) as likeness,
        unnest([is_same_keeper, is_same_taker]) as is_same_rival
    from lookalikes
),

-- The rest of the kick has to agree, apart from the two names in question.
tallies as (
    select
        pair[1] as record_a,
        pair[2] as record_b,
        max(likeness) as likeness,
        bool_or(is_same_rival and is_same_moment) as is_pinned,
        least(count(distinct account_a), count(distinct account_b)) as n_matches,
        least(
            n_matches,
            count(distinct account_a) filter (
                where is_same_rival and (is_same_moment or is_same_match)
            )
        ) as n_sure_matches
    from sightings
    where pair[1] != pair[2] and (is_same_match or is_same_rival or is_same_moment)
    group by pair
),

judged as (
    select
        tallies.*,
        least(a.n_kicks, b.n_kicks) as fewer_kicks,
        tallies.n_sure_matches >= 1
        and tallies.n_matches >= greatest(3, fewer_kicks / 2) as is_most_of_a_record,
        case
            when tallies.likeness >= 2 or is_most_of_a_record then true
            when tallies.likeness = 1 then tallies.is_pinned or tallies.n_sure_matches >= 2
            -- Unlike names on one kick are more often a source's mistake than a nickname.
            else tallies.is_pinned and tallies.n_sure_matches >= 2
        end as is_proposed
    from tallies
    inner join records as a on tallies.record_a = a.record_id
    inner join records as b on tallies.record_b = b.record_id
    where tallies.likeness is not null
)

select
    record_a,
    record_b,
    is_proposed,
    likeness < 2 and n_sure_matches < 3 - likeness as is_doubtful,
    -- Strong enough to join two spellings that one sheet uses.
    likeness >= 2 or (likeness = 1 and n_sure_matches >= 2) or is_most_of_a_record as is_strong,
    likeness + least(n_matches, 99) / 100 as weight,
    format(
        '{} and the same kick in {} {}',
        ['unlike names', 'partly alike names', 'alike names', 'the same name'][likeness + 1],
        n_matches,
        if(n_matches = 1, 'match', 'matches')
    ) as evidence
from judged
-- A lone coincidence is worth listing only where it is much of what is known of a player.
where is_proposed or (is_pinned and fewer_kicks <= 3)
