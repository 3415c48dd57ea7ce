-- How sure can we be that the top-ranked men's taker is better than the tenth?
with ranked as (
    select list(player_id order by rank, player_id) as player_ids
    from taker_rankings
    where population = 'men'
)

select
    a_name,
    b_name,
    prob_a_better,
    difference,
    lower,
    upper
from compare_takers((select player_ids[1] from ranked), (select player_ids[10] from ranked))
