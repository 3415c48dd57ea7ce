-- The rankings that `leaderboard` can filter, as one table. Each opens on those with a real record:
-- 10 kicks, or fewer where that would leave under 20 players.
create temporary table ranked as

with rankings as (
    select population, player_id, rank, n_kicks, 'taker_rankings' as ranking from taker_rankings
    union all
    select population, player_id, rank, n_kicks, 'keeper_rankings' from keeper_rankings
    union all
    select population, player_id, rank, n_kicks, 'taker_deception_rankings'
    from taker_deception_rankings
    union all
    select population, player_id, rank, n_kicks, 'keeper_reading_rankings'
    from keeper_reading_rankings
),

openings as (
    select
        population,
        ranking,
        coalesce(max(n_kicks, 20)[20], 1) as twentieth,
        list_max([step for step in [1, 2, 3, 5, 10] if step <= twentieth]) as opening_kicks
    from rankings
    group by population, ranking
)

select rankings.*, opening_kicks
from rankings
inner join openings using (population, ranking)
