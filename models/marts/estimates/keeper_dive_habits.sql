with habits as (
    select
        label as player_id,
        foot,
        regexp_replace(quantity, '^(expected|prob)_', '') as placement,
        any_value(mean) filter (where starts_with(quantity, 'expected_')) as prob_mean,
        any_value(lower) filter (where starts_with(quantity, 'prob_')) as prob_lower,
        any_value(upper) filter (where starts_with(quantity, 'prob_')) as prob_upper
    from ({{ estimates_of('dive') }})
    where quantity != 'habit_evidence'
    group by all
),

evidence as (
    select
        label as player_id,
        foot,
        exp(least(mean, 700)) as habit_odds
    from ({{ estimates_of('dive') }})
    where quantity = 'habit_evidence'
),

dives as (
    select
        keeper_id,
        foot,
        sum(columns('^(dominant|non_dominant|centre)$'))
    from ({{ counts_with_training('dive', placement_zones(), 'keeper_id') }})
    group by keeper_id, foot
)

select
    players.population,
    players.player_id,
    players.player_name,
    habits.foot,
    {{ side_of('habits.placement', 'habits.foot') }} as dive_zone,
    coalesce(dives.dominant + dives.non_dominant + dives.centre, 0)::integer as n_kicks,
    coalesce(
        case habits.placement
            when 'dominant' then dives.dominant
            when 'non_dominant' then dives.non_dominant
            when 'centre' then dives.centre
        end,
        0
    )::integer as n_dives,
    habits.prob_mean,
    habits.prob_lower,
    habits.prob_upper,
    evidence.habit_odds
from habits
inner join evidence on habits.player_id = evidence.player_id and habits.foot = evidence.foot
inner join {{ ref('players') }} as players on habits.player_id = players.player_id
left join dives on habits.player_id = dives.keeper_id and habits.foot = dives.foot
order by players.player_id, habits.foot, dive_zone
