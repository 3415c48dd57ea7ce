select
    (select count(*) from players_at_kicks where population = $population) as players,
    (select count(*) from distinct_kicks where population = $population) as kicks,
    (select count(*) from ranked where population = $population and ranking != 'footballer_rankings') as rivals
