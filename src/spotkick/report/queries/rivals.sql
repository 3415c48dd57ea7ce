with candidates as (
    select player_id, 'taker' as effect from taker_rankings
    union all
    select player_id, 'keeper' from keeper_rankings
),

kept as (
    select * from candidates
    inner join page_players using (player_id)
    order by player, effect
    limit $room
)

select
    kept.player,
    effect as role,
    effects.draws
from kept
inner join posterior.effect_draws as effects using (player_id, effect)
where effects.population = $population and effects.model = 'conversion'
order by kept.player, effect
