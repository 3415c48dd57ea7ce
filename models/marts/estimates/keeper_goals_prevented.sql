with keepers as (
    select
        keeper_id as player_id,
        count(*) as n_on_target,
        count(*) filter (where is_goal) as n_goals,
        sum(prob_mean) as expected_goals,
        expected_goals - n_goals as goals_prevented,
        1.96 * sqrt(sum(prob_mean * (1 - prob_mean))) as margin
    from {{ ref('kick_post_shot') }}
    where is_on_target
    group by keeper_id
)

select
    players.population,
    players.player_id,
    players.player_name,
    keepers.n_on_target::integer as n_on_target,
    keepers.n_goals::integer as n_goals,
    keepers.expected_goals,
    keepers.goals_prevented,
    keepers.goals_prevented - keepers.margin as goals_prevented_lower,
    keepers.goals_prevented + keepers.margin as goals_prevented_upper
from keepers
inner join {{ ref('players') }} as players on keepers.player_id = players.player_id
order by players.population asc, keepers.goals_prevented desc, players.player_id asc
