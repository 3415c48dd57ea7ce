with records as (
    select * from {{ ref('int_player_records') }}
),

teamed as (
    select * from ({{ rows_with_team_ids() }})
    where account is not null
    qualify min(source_rank) over () < max(source_rank) over ()
),

accounts as (
    select
        account,
        count(*) as n_rows,
        list_sort(list_distinct(list(team_id) || list(opponent_id))) as teams
    from teamed
    group by account
),

kicks as (
    select
        teamed.*,
        accounts.n_rows,
        accounts.teams,
        coalesce(teamed.team_id, teamed.opponent_id, left(teamed.keeper_key, 3)) as side,
        row_number() over (own order by teamed.kick_number, teamed.node) as turn,
        count(*) over own as n_turns
    from teamed
    inner join accounts on teamed.account = accounts.account
    window own as (partition by teamed.account, teamed.kick_type, side)
),

-- Any part of a name may be misspelt or left out.
day_clues as (
    select
        *,
        match_date - date '1800-01-01' as day,
        unnest([
            team_id, opponent_id, keeper_key,
            left(taker_key, 4), taker_key[5:9], right(taker_key, 4)
        ]) as clue
    from kicks
),

clues as (
    -- Two grids of two days, as time zones move a late match to the next day.
    select
        account as item,
        source_rank,
        unnest([
            {{ key_of('population', 'clue', 'day // 2') }},
            {{ key_of('population', 'clue', '-((day + 1) // 2)') }}
        ]) as key
    from day_clues
    union all
    select
        account as item,
        source_rank,
        hash(population, teams, unnest(season_years)) as key
    from kicks
    where len(teams) = 2
    union all
    select
        account as item,
        source_rank,
        {{ key_of('population', 'taker_key', 'lead(taker_key) over by_name') }} as key
    from kicks
    where n_rows >= 3
    window by_name as (partition by account order by taker_key)
),

candidates as (
    select distinct
        item_a,
        item_b
    from ({{ sharing_a_key('clues', most_items=6, reach=6) }})
),

pairs as (
    select
        a.node as node_a,
        b.node as node_b,
        a.account as account_a,
        b.account as account_b,
        a.taker_record as taker_a,
        b.taker_record as taker_b,
        a.keeper_record as keeper_a,
        b.keeper_record as keeper_b,
        abs(a.match_date - b.match_date) as days_apart,
        a.season_years is not null and b.season_years is not null as has_seasons,
        len(list_intersect(a.teams, b.teams)) as n_shared_teams,
        len(a.teams) + len(b.teams) - n_shared_teams as n_teams,
        (a.team_id = b.team_id and a.opponent_id = b.opponent_id) is not false as do_sides_fit,
        (a.team_id = b.opponent_id or a.opponent_id = b.team_id) is not true
        and {{ is_same_kind('a', 'b') }} as is_comparable,
        'shootout' in (a.kick_type, b.kick_type) as is_shootout,
        a.is_goal = b.is_goal as is_same_result,
        {{ is_same_minute('a', 'b') }} as is_same_minute,
        {{ is_same_minute('a', 'b', slack=5) }} as is_near_minute,
        abs(a.turn - b.turn) as turns_apart,
        a.side || b.side is not null as are_sides_known,
        if(are_sides_known, a.n_turns = b.n_turns, a.n_rows = b.n_rows) as are_sides_equal,
        greatest(a.n_turns, b.n_turns) as n_turns,
        least(a.n_rows, b.n_rows) as n_rows
    from candidates
    inner join kicks as a on candidates.item_a = a.account
    inner join kicks as b on candidates.item_b = b.account
    where days_apart <= 1 or {{ is_same_season('a', 'b') }} is not false
),

names as (
    select
        named.*,
        {{ name_likeness('a', 'b') }} as likeness
    from (
        select distinct
            unnest([taker_a, keeper_a]) as record_a,
            unnest([taker_b, keeper_b]) as record_b
        from pairs
        where is_comparable
    ) as named
    inner join records as a on named.record_a = a.record_id
    inner join records as b on named.record_b = b.record_id
),

compared as (
    select
        pairs.*,
        takers.likeness as taker_likeness,
        keepers.likeness as keeper_likeness,
        pairs.is_comparable and takers.likeness >= 2 is true as is_same_taker,
        pairs.is_comparable and keepers.likeness >= 2 is true as is_same_keeper
    from pairs
    left join names as takers
        on pairs.taker_a = takers.record_a and pairs.taker_b = takers.record_b
    left join names as keepers
        on pairs.keeper_a = keepers.record_a and pairs.keeper_b = keepers.record_b
),

verdicts as (
    select
        account_a,
        account_b,
        count(distinct node_b) filter (where is_same_taker) as n_named,
        count(distinct node_b) filter (where is_same_taker and is_same_result and is_shootout)
            as n_in_shootout,
        {{ is_same_match() }} as is_same_match
    from compared
    group by account_a, account_b
)

select
    compared.*,
    verdicts.is_same_match,
    verdicts.n_named >= greatest(2, 0.6 * compared.n_rows) as are_most_named
from compared
inner join verdicts
    on compared.account_a = verdicts.account_a and compared.account_b = verdicts.account_b
where
    verdicts.is_same_match
    or (compared.n_shared_teams = 2 and compared.has_seasons and compared.days_apart is null)
