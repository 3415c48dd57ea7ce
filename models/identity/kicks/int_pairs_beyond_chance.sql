-- Do two logs agree on more of a taker's kicks than chance gives? A share of the kicks is taken to
-- be in both, and the share that best explains the agreements says how far to trust each one.
{% set shares = [0.1, 0.2, 0.3, 0.45, 0.6, 0.75, 0.85, 0.92, 0.96, 0.99, 0.997] %}
-- With more kicks than this, some always agree, and pairing them all would be quadratic.
{% set most_kicks_a_season = 100 %}
{% set most_kicks_a_career = 400 %}

with kicks as (
    select
        *,
        -- A drill's kicks are compared within a day, which is then no evidence.
        if(
            kick_type = 'training' or (account is null and match_date is not null),
            hash(kick_type = 'training', match_date), 0
        ) as session
    from {{ ref('int_kick_traits') }}
    where taker_id is not null
    qualify
        count(*) over (partition by taker_id, session, season_year)
        <= if(season_year is null, {{ most_kicks_a_career }}, {{ most_kicks_a_season }})
),

takers as (
    select
        *,
        true as is_same_taker
    from ({{ same_or_slipped('kicks') }})
    union all
    -- Sources now and then credit one kick to different players.
    select distinct
        a.taker_id as taker_a,
        b.taker_id as taker_b,
        false as is_same_taker
    from {{ ref('int_match_pairs') }} as pairs
    inner join kicks as a on pairs.node_a = a.node
    inner join kicks as b on pairs.node_b = b.node
    where
        pairs.is_same_minute and pairs.is_comparable and not pairs.is_same_match
        and not {{ is_same_player('a', 'b', 'taker') }}
),

compared as (
    select
        a.node as node_a,
        b.node as node_b,
        a.source_match_id as label_a,
        b.source_match_id as label_b,
        hash(least(a.log, b.log), greatest(a.log, b.log)) as logs,
        -- Competitions under different names are judged apart: they may or may not be one.
        if(a.competition != b.competition, hash(a.competition, b.competition), 0) as renaming,
        {{ is_same_player('a', 'b', 'keeper') }} as is_same_keeper,
        a.opponent_id = b.opponent_id as is_same_opponent,
        greatest(is_same_keeper, is_same_opponent) as is_same_rival,
        a.team_id = b.team_id as is_same_team,
        a.is_goal = b.is_goal as is_same_result,
        {{ is_same_minute('a', 'b') }} as is_same_minute,
        if(a.session = 0, abs(a.match_date - b.match_date) <= 1, null) as is_same_day,
        {{ is_date_slip('a.match_date', 'b.match_date') }} as is_date_slip,
        least(
            takers.is_same_taker, is_same_rival, is_same_team, is_same_minute, is_same_day,
            is_same_keeper or is_same_result
        ) as is_same_occasion,
        least(is_same_occasion, is_same_result) as is_agreed,
        (is_same_team and is_same_opponent and a.season_year + b.season_year > 0) is true
        and a.session = 0 as is_same_pairing,
        {{ odds_of_one_kick('a', 'b') }} as odds
    from takers
    inner join kicks as a on takers.taker_a = a.taker_id
    -- As one key, or the planner may join on the session first.
    inner join kicks as b on hash(takers.taker_b, a.session) = hash(b.taker_id, b.session)
    where
        a.source_rank < b.source_rank
        and {{ is_same_kind('a', 'b') }}
        and {{ is_same_season('a', 'b') }} is not false
        and (takers.is_same_taker or (is_same_minute and is_same_opponent))
),

-- It is the side with fewer of a taker's kicks whose rows may all be in the other.
seeking as (
    select
        *,
        hash(logs, renaming) as stratum,
        count(*) over (partition by stratum, node_a) as n_for_a,
        count(*) over (partition by stratum, node_b) as n_for_b,
        if(n_for_a > n_for_b, node_a, node_b) as seeker,
        greatest(n_for_a, n_for_b) as n_options,
        bool_or(is_agreed) over (partition by stratum, node_a)
        or bool_or(is_agreed) over (partition by stratum, node_b) as has_better
    from compared
),

seekers as (
    select
        stratum,
        renaming,
        avg(odds) as odds,
        bool_or(is_agreed and is_same_pairing and renaming = 0) as has_pairing
    from seeking
    group by stratum, renaming, seeker
),

strata as (
    select
        seekers.stratum,
        shares.share,
        avg(seekers.has_pairing::integer) > 0.9 as are_pairings_shared,
        sum(log2(1 - shares.share + shares.share * seekers.odds)) + case
            -- A competition, season and pairing go most of the way to naming a match.
            when are_pairings_shared then 5
            else
                -(select log2(count(distinct compared.logs)) from compared)
                - if(seekers.renaming = 0, 0, 5)
        end as bits
    from seekers
    cross join unnest({{ shares }}::double[]) as shares (share)
    group by seekers.stratum, seekers.renaming, shares.share
    qualify
        row_number() over (partition by seekers.stratum order by bits desc, shares.share asc) = 1
),

judged as (
    select
        seeking.*,
        strata.bits,
        strata.share,
        strata.are_pairings_shared,
        -- How often one of the taker's other kicks would fit as well.
        if(
            (seeking.is_agreed or (seeking.is_same_pairing and seeking.is_same_minute))
            and seeking.odds >= 1,
            1 - pow(1 - 1 / seeking.odds, seeking.n_options),
            seeking.n_options / seeking.odds
        ) as chance,
        strata.share / (strata.share + (1 - strata.share) * chance) as prob_same,
        avg((seeking.label_a = seeking.label_b)::integer) filter (where seeking.is_agreed)
            over (partition by seeking.stratum)
        > 0.6 as are_labels_shared
    from seeking
    inner join strata on seeking.stratum = strata.stratum
)

select
    node_a,
    node_b,
    bits >= {{ bits_to_suspect() }} and prob_same >= if(is_agreed, 0.25, 0.5) as is_suspected,
    (bits >= {{ bits_to_be_sure() }} or are_pairings_shared)
    and prob_same >= if(is_same_pairing or share >= 0.99, 0.5, 0.99) as is_sure,
    log2(odds) as weight
from judged
where
    (is_agreed or (prob_same >= 0.5 and odds >= 0.05))
    and (are_labels_shared and label_a != label_b) is not true
    -- More than an outcome makes another kick, unless nearly all else is in both logs.
    and (
        is_same_occasion
        or (
            not has_better
            and share >= if(is_date_slip and not is_same_day and is_same_rival, 0.6, 0.96)
        )
    )
