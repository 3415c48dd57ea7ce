select
    page_players.player,
    ranking.rank,
    ranking.rank_lower,
    ranking.rank_upper,
    ranking.n_kicks,
    ranking.n_successes,
    ranking.n_training_kicks as n_training,
    round(ranking.training_weight, 2) as training_weight,
    round(ranking.added_prob_median, 5) as median,
    round(ranking.added_prob_lower, 5) as lower,
    round(ranking.added_prob_upper, 5) as upper,
    round(ranking.prob_median, 5) as chance,
    round(ranking.prob_better_than_average, 3) as prob_better,
    player_id in (select player_id from drawn where drawn.ranking = $ranking) as is_drawn,
    coalesce(effects.draws, $untried::float[]) as draws
from query_table($ranking) as ranking
inner join page_players using (player_id)
left join (
    from posterior.effect_draws where model = $model and effect = $role
) as effects using (population, player_id)
where population = $population
order by ranking.rank
