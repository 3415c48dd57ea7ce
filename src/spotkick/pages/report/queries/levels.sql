from posterior.season_levels where population = $population order by all
