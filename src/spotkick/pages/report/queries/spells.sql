-- Each player's teams, the latest first.
select player, team, first_year, last_year
from squads
inner join page_players using (player_id)
where population = $population
order by player, last_year desc, first_year desc, team
