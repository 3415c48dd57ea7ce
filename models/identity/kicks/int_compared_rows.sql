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
)

select
    a.node as node_a,
    b.node as node_b,
    a.source_match_id as label_a,
    b.source_match_id as label_b,
    hash(least(a.log, b.log), greatest(a.log, b.log)) as logs,
    case when a.season_year is null then a.log when b.season_year is null then b.log end
        as timeless_log,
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
