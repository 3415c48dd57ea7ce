-- Those who took a kick, faced one or were on the pitch for one. The page has nothing on the rest.
create or replace temporary view players_at_kicks as

select * from players
where player_id in (
    select unnest([taker_id, keeper_id]) from distinct_kicks
    union all
    select player_id from risk_sets
    union all
    select player_id from footballer_rankings
)
