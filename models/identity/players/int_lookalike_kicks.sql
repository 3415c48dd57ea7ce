-- A key that more kicks of one source share says nothing, and pairing them all would be quadratic.
{% set most_kicks_a_key = 30 %}

with traits as (
    select * from {{ ref('int_kick_traits') }}
),

records as (
    select * from {{ ref('int_player_records') }}
),

kick_years as (
    select
        *,
        unnest(season_years) as year
    from traits
),

shared_years as (
    select
        population,
        year
    from kick_years
    group by all
    having min(source) < max(source)
),

cues as (
    select
        kicks.node,
        kicks.source,
        kicks.population,
        kicks.year,
        list_distinct(flatten(takers.wordings)) as taker_words,
        list_distinct(flatten(keepers.wordings)) as keeper_words,
        list_distinct([kicks.match_date::varchar]) as day,
        unnest([
            { 'who': taker_words, 'with': keeper_words },
            { 'who': taker_words, 'with': kicks.opponent_words },
            { 'who': keeper_words, 'with': kicks.team_words },
            { 'who': taker_words, 'with': day },
            { 'who': keeper_words, 'with': day }
        ]) as cue
    from kick_years as kicks
    inner join shared_years
        on kicks.population = shared_years.population and kicks.year = shared_years.year
    left join records as takers on kicks.taker_record = takers.record_id
    left join records as keepers on kicks.keeper_record = keepers.record_id
),

first_words as (
    select
        node,
        source,
        hash(population, year, unnest(cue.who)) as first_word,
        cue['with'] as second_words
    from cues
),

keys as (
    select
        node,
        source,
        hash(first_word, unnest(second_words)) as key
    from first_words
),

telling_keys as (
    select * from keys
    qualify count(*) over (partition by key, source) <= {{ most_kicks_a_key }}
),

candidates as (
    select
        a.node as node_a,
        b.node as node_b,
        count(*) as n_keys
    from telling_keys as a
    inner join telling_keys as b on a.key = b.key and a.source < b.source
    group by a.node, b.node, a.source, b.source
    -- Comparing names is slow, so it is kept for the kicks that share the most keys.
    qualify
        2 * n_keys > max(n_keys) over (partition by a.node, b.source)
        and 2 * n_keys > max(n_keys) over (partition by b.node, a.source)
),

pairs as (
    select
        candidates.node_a,
        candidates.node_b,
        a.source as source_a,
        b.source as source_b,
        a.taker_record as taker_a,
        b.taker_record as taker_b,
        a.keeper_record as keeper_a,
        b.keeper_record as keeper_b,
        coalesce(a.source_match, a.match_date::varchar, a.node::varchar) as occasion,
        a.match_date is not null and b.match_date is not null as is_dated,
        (a.competition_key = b.competition_key) is true as is_same_competition,
        {{ is_same_moment('a', 'b') }} as is_same_moment,
        is_same_moment and coalesce(a.stated_kick_type, b.stated_kick_type, 'in_play') = 'in_play'
            as is_same_minute,
        {{ teams_alike('a', 'b') }} as n_teams_alike
    from candidates
    inner join traits as a on candidates.node_a = a.node
    inner join traits as b on candidates.node_b = b.node
    where
        (a.outcome = 'goal') = (b.outcome = 'goal')
        and (a.stated_kick_type = b.stated_kick_type) is not false
        and (abs(a.match_date - b.match_date) <= 1) is not false
),

record_pairs as (
    select distinct
        unnest([taker_a, keeper_a]) as record_a,
        unnest([taker_b, keeper_b]) as record_b
    from pairs
),

names as (
    select
        record_pairs.*,
        {{ name_likeness('a', 'b') }} as likeness
    from record_pairs
    inner join records as a on record_pairs.record_a = a.record_id
    inner join records as b on record_pairs.record_b = b.record_id
),

scored as (
    select
        pairs.*,
        takers.likeness as taker_likeness,
        keepers.likeness as keeper_likeness,
        2 * coalesce(takers.likeness, 0) + coalesce(keepers.likeness, 0) + pairs.n_teams_alike
        + 2 * pairs.is_same_moment::integer + pairs.is_same_competition::integer as score
    from pairs
    left join names as takers
        on pairs.taker_a = takers.record_a and pairs.taker_b = takers.record_b
    left join names as keepers
        on pairs.keeper_a = keepers.record_a and pairs.keeper_b = keepers.record_b
)

-- Harry Kane's kick is like Harry Maguire's in the same shootout, but more like his own.
select * from scored
qualify
    score = max(score) over (partition by node_a, source_b)
    and score = max(score) over (partition by node_b, source_a)
