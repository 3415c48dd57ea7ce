with shootout_kicks as (
    select
        *,
        match_id as shootout_id,
        row_number() over (
            partition by match_id order by kick_number, source_file, source_row
        ) as shootout_kick_number
    from {{ distinct_kicks(ref('kicks')) }}
    where kick_type = 'shootout' and match_id is not null
),

-- The two sides are told apart by team, failing that by the keeper faced, failing that by turns.
sides as (
    select
        *,
        case
            when count(team) over whole = count(*) over whole
                then team = first(team) over so_far
            when count(opponent) over whole = count(*) over whole
                then opponent = first(opponent) over so_far
            when
                count(keeper_id) over whole = count(*) over whole
                and count(distinct keeper_id) over whole <= 2
                then keeper_id = first(keeper_id) over so_far
            else shootout_kick_number % 2 = 1
        end as kicks_first
    from shootout_kicks
    window
        whole as (partition by shootout_id),
        so_far as (partition by shootout_id order by shootout_kick_number)
),

running_scores as (
    select
        *,
        count(*) over own_earlier + 1 as team_kick_number,
        shootout_kick_number - team_kick_number as n_opponent_kicks,
        count(*) filter (where is_goal) over own_earlier as goals_for,
        count(*) filter (where is_goal) over earlier - goals_for as goals_against,
        -- Five kicks a side, then one more round at a time.
        greatest(5, team_kick_number) as n_rounds
    from sides
    window
        earlier as (
            partition by shootout_id order by shootout_kick_number
            rows between unbounded preceding and 1 preceding
        ),
        own_earlier as (
            partition by shootout_id, kicks_first order by shootout_kick_number
            rows between unbounded preceding and 1 preceding
        )
),

stakes as (
    select
        *,
        goals_for + 1 > goals_against + n_rounds - n_opponent_kicks as wins_if_scored,
        goals_against > goals_for + n_rounds - team_kick_number as loses_if_missed,
        if(is_goal, wins_if_scored, loses_if_missed) as is_decisive
    from running_scores
),

verdicts as (
    select
        shootout_id,
        case
            when count(distinct team) > 2 then 'more_than_two_teams'
            when count(is_goal) < count(*) then 'unknown_outcome'
            -- Either side may open a round, as in the ABBA order, but both kick in it.
            when bool_or(team_kick_number != (shootout_kick_number + 1) // 2) then 'out_of_turn'
            when min(shootout_kick_number) filter (where is_decisive) < count(*)
                then 'kicks_after_the_end'
            when not bool_or(is_decisive) then 'undecided'
            -- A side has at least seven players, and all kick before anyone kicks again.
            when
                count(taker_id) filter (where team_kick_number <= 7)
                > count(distinct kicks_first || taker_id) filter (where team_kick_number <= 7)
                then 'repeated_taker'
        end as fault,
        arg_max(kicks_first = is_goal, shootout_kick_number) as first_side_won
    from stakes
    group by shootout_id
)

select
    stakes.population,
    stakes.shootout_id,
    stakes.kick_id,
    stakes.shootout_kick_number::integer as shootout_kick_number,
    stakes.team,
    stakes.team_kick_number::integer as team_kick_number,
    stakes.kicks_first,
    stakes.goals_for::integer as goals_for,
    stakes.goals_against::integer as goals_against,
    stakes.is_goal,
    stakes.team_kick_number > 5 as is_sudden_death,
    stakes.wins_if_scored or stakes.loses_if_missed as is_match_point,
    stakes.wins_if_scored,
    stakes.loses_if_missed,
    case
        when stakes.wins_if_scored then 'to_win'
        when stakes.loses_if_missed then 'to_survive'
        else 'ordinary'
    end as pressure,
    verdicts.fault is null as is_complete,
    verdicts.fault as incomplete_reason,
    if(is_complete, stakes.kicks_first = verdicts.first_side_won, null) as team_won
from stakes
inner join verdicts on stakes.shootout_id = verdicts.shootout_id
order by stakes.shootout_id, stakes.shootout_kick_number
