select standard
from team_standards
inner join team_names using (population, team)
where population = $population and lower(name) = lower($team)
order by team = $team desc, standard desc
limit 1
