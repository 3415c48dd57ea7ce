with lookalikes as (
    select * from {{ ref('int_lookalike_kicks') }}
),

records as (
    select * from {{ ref('int_player_records') }}
),

-- Each lookalike speaks for its two takers and for its two keepers.
sightings as (
    select
        *,
        unnest([taker_a, keeper_a]) as seen_a,
        unnest([taker_b, keeper_b]) as seen_b,
        unnest([taker_likeness, keeper_likeness]) as likeness,
        unnest([keeper_likeness, taker_likeness]) as rival_likeness
    from lookalikes
),

-- The rest of the kick has to agree, apart from the two names in question.
shared_kicks as (
    select
        least(seen_a, seen_b) as record_a,
        greatest(seen_a, seen_b) as record_b,
        likeness,
        occasion,
        (is_same_moment and n_teams_alike > 0 and rival_likeness >= 2) is true as is_pinned,
        (is_dated and rival_likeness >= 2) is true as is_same_match
    from sightings
    where
        seen_a != seen_b
        and case
            when is_dated then coalesce(rival_likeness, 1) > 0 or n_teams_alike > 0
            when rival_likeness >= 2 then n_teams_alike > 0 or is_same_moment or is_same_competition
            else n_teams_alike = 2 and is_same_moment
        end
),

tallies as (
    select
        record_a,
        record_b,
        max(likeness) as likeness,
        bool_or(is_pinned) as is_pinned,
        count(distinct occasion) as n_matches,
        count(distinct occasion) filter (where is_pinned or is_same_match) as n_sure_matches
    from shared_kicks
    group by all
),

judged as (
    select
        tallies.*,
        least(a.n_kicks, b.n_kicks) as fewer_kicks,
        tallies.n_sure_matches >= 2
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
