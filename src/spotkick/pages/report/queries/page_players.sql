-- The players on the page, numbered from 0, the best known first. Each comes with all his kicks.
-- When there is no room for all, both ends of every ranking come first, then the best known.
create or replace temporary table page_players as

with ranks as (
    select population, player_id, rank, ranking from ranked
    union all
    select population, player_id, idiosyncrasy_rank, 'placement' from placement_preferences
),

depths as (
    select
        player_id,
        least(rank, max(rank) over (partition by ranking) + 1.5 - rank) as depth
    from ranks
    where population = $population
),

extremes as (
    select player_id, min(depth) as depth
    from depths
    where depth < 2 + $players / 500
    group by player_id
),

involvements as (
    select
        kick_id,
        unnest([taker_id, keeper_id]) as player_id,
        unnest([1, 0.25]) as weight,
        coalesce(max(season_year) over () - season_year, 0) as age
    from distinct_kicks
    where population = $population
),

-- A kick counts half for every ten years of its age, and less for the keeper, who faces many.
records as (
    select player_id, count(*) as n_kicks, round(sum(weight * 0.5 ** (age / 10)), 6) as renown
    from involvements
    group by player_id
),

queue as (
    select
        player_id,
        row_number() over (order by renown desc nulls last, n_on_pitch desc, player_id) as by_renown,
        row_number() over (
            order by extremes.depth nulls last, renown desc nulls last, n_on_pitch desc, player_id
        ) as place
    from players_at_kicks as players
    left join records using (player_id)
    left join player_counts using (player_id)
    left join extremes using (player_id)
    where players.population = $population and coalesce(records.n_kicks, 0) <= $kicks
),

-- A kick comes in with the first of its two players.
arrivals as (
    select min(place) as place
    from involvements inner join queue using (player_id)
    group by kick_id
),

first_without_room as (select place from arrivals order by place limit 1 offset $kicks)

select player_id, row_number() over (order by by_renown) - 1 as player
from queue
where place <= $players and place < all (from first_without_room)
