with players as (
    select * from {{ ref('int_record_players') }}
),

traits as (
    select * from {{ ref('int_kick_traits') }}
),

same_competitions as (
    select * from {{ ref('int_same_competitions') }}
),

kicks as (
    select
        traits.*,
        takers.player_id as taker_id,
        keepers.player_id as keeper_id,
        -- Among kicks that nothing tells apart, the first pairs with the first, and so on.
        row_number() over (
            partition by
                traits.source, takers.player_id, keepers.player_id,
                traits.season_years[1], traits.outcome = 'goal'
            order by traits.node
        ) as occurrence
    from traits
    inner join players as takers on traits.taker_record = takers.record_id
    left join players as keepers on traits.keeper_record = keepers.record_id
    window same_taker as (partition by takers.player_id)
    qualify min(traits.source) over same_taker < max(traits.source) over same_taker
),

days as (
    select
        node,
        source,
        taker_id,
        match_date,
        unnest([match_date - 1, match_date, match_date + 1]) as day
    from kicks
    where match_date is not null
),

years as (
    select
        node,
        source,
        taker_id,
        match_date,
        unnest(season_years) as year
    from kicks
    where stated_kick_type is distinct from 'training'
),

candidates as (
    select
        a.node as node_a,
        b.node as node_b
    from days as a
    inner join kicks as b on a.taker_id = b.taker_id and a.day = b.match_date
    where a.source < b.source
    union
    select
        least(a.node, b.node) as node_a,
        greatest(a.node, b.node) as node_b
    from years as a
    inner join years as b on a.taker_id = b.taker_id and a.year = b.year
    where a.source != b.source and a.match_date is null
),

compared as (
    select
        candidates.*,
        abs(a.match_date - b.match_date) as days_apart,
        a.keeper_id = b.keeper_id as is_same_keeper,
        a.competition_key = b.competition_key
        or same_competitions.source_a is not null as is_same_competition,
        (a.outcome = b.outcome) is true as is_same_outcome,
        (a.stated_kick_type = b.stated_kick_type) is true as is_same_type,
        {{ is_same_moment('a', 'b') }} as is_same_moment,
        {{ teams_alike('a', 'b') }} as n_teams_alike,
        ({{ likeness('a.opponent_words', 'b.opponent_words') }}) >= 2 as is_same_opponent,
        abs(a.occurrence - b.occurrence) as occurrences_apart
    from candidates
    inner join kicks as a on candidates.node_a = a.node
    inner join kicks as b on candidates.node_b = b.node
    left join same_competitions
        on
            a.source = same_competitions.source_a and b.source = same_competitions.source_b
            and a.competition_key = same_competitions.competition_a
            and b.competition_key = same_competitions.competition_b
    where
        ((a.outcome = 'goal') = (b.outcome = 'goal')) is not false
        and (a.stated_kick_type = b.stated_kick_type) is not false
),

twins as (
    select
        node_a,
        node_b,
        coalesce(days_apart, 2) as tier,
        occurrences_apart,
        4 * (is_same_keeper is true)::integer + 4 * (is_same_competition is true)::integer
        + 2 * is_same_moment::integer + 2 * n_teams_alike
        + is_same_type::integer + is_same_outcome::integer as score
    from compared
    where case
        -- A player has one match a day, so only a namesake can differ in both keeper and teams.
        when days_apart = 0
            then n_teams_alike > 0 or coalesce(is_same_keeper, is_same_opponent, true)
        -- Time zones move a late match to the next day.
        when days_apart = 1 then is_same_opponent and is_same_keeper is not false
        when is_same_keeper then is_same_competition is not false
        when is_same_keeper is null then is_same_competition and is_same_opponent
        else is_same_competition and is_same_opponent and is_same_moment
    end
),

pairs as (
    select
        *,
        -1 as tier,
        true as is_dated_or_copied
    from {{ ref('int_copied_rows') }}
    union all by name
    select
        *,
        tier < 2 as is_dated_or_copied
    from twins
    union all by name
    -- The same minute against the same keeper, though the sources name different takers.
    select
        node_a,
        node_b,
        3 as tier,
        is_dated as is_dated_or_copied
    from {{ ref('int_lookalike_kicks') }}
    where
        is_same_minute and n_teams_alike = 2 and keeper_likeness >= 2 and taker_likeness < 3
        and (is_dated or is_same_competition)
)

select
    node_a,
    node_b,
    is_dated_or_copied,
    row_number()
        over (order by tier asc, score desc, occurrences_apart asc, node_a asc, node_b asc)
        as priority
from pairs
