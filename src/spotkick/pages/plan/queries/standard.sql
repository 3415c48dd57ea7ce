select standard
from team_standards
inner join team_names using (population, team)
where population = $1 and lower(name) = lower($2)
order by team = $2 desc, standard desc
limit 1
