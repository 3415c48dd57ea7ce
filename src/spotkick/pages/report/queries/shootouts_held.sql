select competition, seasons_held, count(distinct shootout_id) as n_shootouts
from team_shootouts
where population = $population
group by all
order by n_shootouts desc, competition
