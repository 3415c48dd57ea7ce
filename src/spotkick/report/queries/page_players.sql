-- The players on the page, numbered from 0. When there is no room for all, both ends of every
-- ranking come first, then those with the most kicks.
create or replace temporary table page_players as

with ranks as (
    select population, player_id, rank, 'takers' as ranking from taker_rankings
    union all
    select population, player_id, rank, 'keepers' from keeper_rankings
    union all
    select population, player_id, rank, 'deception' from taker_deception_rankings
    union all
    select population, player_id, rank, 'reading' from keeper_reading_rankings
    union all
    select population, player_id, rank, 'footballers' from footballer_rankings
    union all
    select population, player_id, idiosyncrasy_rank, 'placement' from placement_preferences
),

extremes as (
    select distinct player_id
    from ranks
    where population = $population
    qualify least(rank, max(rank) over (partition by ranking) + 1 - rank) <= $room // 100
)

select
    player_id,
    row_number() over (
        order by
            extremes.player_id is null,
            counts.n_taken + counts.n_faced desc,
            counts.n_on_pitch desc,
            player_id
    ) - 1 as player
from players_at_kicks as players
left join player_counts as counts using (player_id)
left join extremes using (player_id)
where players.population = $population
qualify player < $room
