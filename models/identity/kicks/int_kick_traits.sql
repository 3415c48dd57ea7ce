-- Chances are overstated by this much, as a calendar is not random.
{% set caution = 1.5 %}

with players as (
    select * from {{ ref('int_record_players') }}
),

kicks as (
    select
        teamed.*,
        takers.player_id as taker_id,
        keepers.player_id as keeper_id,
        coalesce(keepers.player_id, teamed.opponent_id) as rival,
        coalesce(teamed.account, teamed.node) as occasion,
        hash(teamed.log, teamed.competition, teamed.season_year) as edition,
        lag(takers.player_id) over (partition by teamed.source order by teamed.node)
            as previous_taker
    from ({{ rows_with_team_ids() }}) as teamed
    left join players as takers on teamed.taker_record = takers.record_id
    left join players as keepers on teamed.keeper_record = keepers.record_id
    -- With one source there is nothing to merge.
    qualify min(teamed.source_rank) over () < max(teamed.source_rank) over ()
),

counted as (
    select
        *,
        row_number() over (partition by source order by node) as position,
        count(*) over (partition by source) as n_rows,
        count(*) over (partition by source, taker_id) as n_taken,
        count(*) over (partition by source, previous_taker) as n_after_previous,
        count(*) over (partition by source, previous_taker, taker_id) as n_in_this_order,
        count(*) over (partition by log, taker_id, season_year) - 1 as n_other_kicks,
        count(*) over (partition by log, taker_id, season_year, rival) - 1 as n_repeats
    from kicks
),

-- Two rows of one source are never one kick, so how often they agree is what chance gives.
logs as (
    select
        log,
        (count(*) filter (where is_goal) + 8) / (count(is_goal) + 10) as goal_share,
        sum(n_repeats) filter (where rival is not null)
        / (sum(n_other_kicks) filter (where rival is not null) + 8) as repeat_share
    from counted
    group by log
),

editions as (
    select
        edition,
        count(distinct occasion) as n_matches
    from kicks
    group by edition
),

-- In how many of a season's other matches each keeper, or team, faces a kick.
rivals as (
    select
        kicks.edition,
        kicks.rival,
        (count(distinct kicks.occasion) - 1) / greatest(editions.n_matches - 1, 1) as share
    from kicks
    inner join editions on kicks.edition = editions.edition
    group by kicks.edition, kicks.rival, editions.n_matches
),

-- In a drill everyone takes as many, often in the same order, so neither is evidence.
drills as (
    select source
    from counted
    group by source, n_taken
    having count(*) >= 0.8 * min(n_rows)
)

select
    counted.*,
    drills.source is not null as is_drill,
    logs.goal_share,
    case counted.is_goal
        when true then greatest(logs.goal_share, 0.7)
        when false then greatest(1 - logs.goal_share, 0.25)
    end as outcome_chance,
    least(1, {{ caution }} * greatest(
        -- A taker meets twenty keepers in a season, and perhaps fifty in a career.
        if(counted.season_year is null, 0.02, 0.05),
        logs.repeat_share,
        rivals.share
    )) as rival_chance,
    -- Penalties crowd into the ends of halves.
    if(counted.minute between 43 and 50 or counted.minute >= 88, 0.15, 0.07) as minute_chance,
    if(is_drill, 1, greatest(
        0.25,
        (counted.n_in_this_order - 1 + counted.n_taken / counted.n_rows) / counted.n_after_previous
    )) as order_chance
from counted
inner join logs on counted.log = logs.log
left join rivals on counted.edition = rivals.edition and counted.rival = rivals.rival
left join drills on counted.source = drills.source
