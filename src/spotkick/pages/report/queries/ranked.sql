-- The rankings that `leaderboard` can filter, as one table. Each opens on the active players with a
-- real record: 10 kicks, or fewer where that would leave under 20 of them.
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

listed as (
    select
        rankings.*,
        is_active,
        bool_or(is_active) over (partition by population, ranking) as opens_on_active
    from rankings
    inner join players using (population, player_id)
),

openings as (
    select
        population,
        ranking,
        coalesce(max(n_kicks, 20)[20], 1) as twentieth,
        list_max([step for step in [1, 2, 3, 5, 10] if step <= twentieth]) as opening_kicks
    from listed
    where is_active or not opens_on_active
    group by population, ranking
)

select listed.*, opening_kicks
from listed
inner join openings using (population, ranking)
