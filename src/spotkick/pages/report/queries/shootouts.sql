-- Both sides of each shootout, the latest first.
select * exclude (population, season_year)
from team_shootouts
where population = $population
order by season_year desc, match_date desc, shootout_id, kicked_first desc, team
