select
    (select count(*) from players_at_kicks where population = $population) as players,
    (select count(*) from distinct_kicks where population = $population) as kicks,
    (select count(*) from taker_rankings where population = $population)
    + (select count(*) from keeper_rankings where population = $population) as rivals
