-- `is_drawn` marks those whose every draw is on the page: first those with a real record, the active
-- before the rest, then the other active players.
with drawn as (
    select ranking, player_id
    from ranked
    inner join page_players using (player_id)
    where population = $population and ranking != 'footballer_rankings'
    order by n_kicks >= opening_kicks desc, is_active desc, n_kicks desc, player, ranking
    limit $room
)

select
    player,
    rank,
    rank_lower,
    rank_upper,
    n_kicks,
    n_successes,
    n_training_kicks as n_training,
    round(training_weight, 2) as training_weight,
    round(columns('^added_prob_(.*)'), 5) as '\1',
    round(prob_median, 5) as chance,
    round(prob_better_than_average, 3) as prob_better,
    player_id in (select player_id from drawn where drawn.ranking = $ranking) as is_drawn,
    coalesce(effects.draws, $untried::float[]) as draws
from ranked
inner join page_players using (player_id)
left join (
    from posterior.effect_draws where model = $model and effect = $role
) as effects using (population, player_id)
where population = $population and ranking = $ranking
order by rank
