-- Two sides of unknown takers and keepers: what does bringing on the best men's keeper add?
with best_keeper as (
    select arg_min(player_id, rank) as player_id
    from keeper_rankings
    where population = 'men'
)

select
    player_name,
    gain,
    lower,
    upper,
    prob_helps,
    verdict
from shootout_swaps(
    list_transform(range(10), lambda shirt: 'new:Ours ' || shirt), 'new:Our keeper',
    list_transform(range(10), lambda shirt: 'new:Theirs ' || shirt), 'new:Their keeper',
    bench_keepers := (select list(best_keeper.player_id) from best_keeper)
)
