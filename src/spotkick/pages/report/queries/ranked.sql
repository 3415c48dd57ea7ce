-- The rankings as one table. Each opens on the active players with a real record: 10 kicks, or fewer
-- where that would leave under 20 of them.
create temporary table ranked as

with rankings as (
    select *, 'taker_rankings' as ranking from taker_rankings
    union all by name select *, 'keeper_rankings' as ranking from keeper_rankings
    union all by name select *, 'taker_deception_rankings' as ranking from taker_deception_rankings
    union all by name select *, 'keeper_reading_rankings' as ranking from keeper_reading_rankings
    union all by name select *, 'footballer_rankings' as ranking from footballer_rankings
),

listed as (select rankings.*, is_active from rankings inner join players using (population, player_id)),

openings as (
    select
        population,
        ranking,
        bool_or(is_active) as opens_on_active,
        if(opens_on_active, max(n_kicks, 20) filter (is_active), max(n_kicks, 20))[20] as twentieth,
        list_max([step for step in [1, 2, 3, 5, 10] if step <= twentieth or step = 1]) as opening_kicks
    from listed
    group by population, ranking
)

from listed inner join openings using (population, ranking)
