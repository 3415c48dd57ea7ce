-- Whom can we be surest is good? Ordering by the lower bound asks for evidence as well as a rate.
select
    player_name,
    n_successes || '/' || n_kicks as record,
    round(100 * added_prob_lower, 1) as points_added_at_least,
    round(100 * added_prob_median, 1) as points_added,
    round(prob_better_than_average, 2) as prob_better_than_average
from taker_rankings
where population = 'men'
order by added_prob_lower desc
limit 10
