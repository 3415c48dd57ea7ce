select distinct model, role, kick_type, carry, unshared_sd
from posterior.kick_expectations
inner join kicks using (population, kick_id)
where population = $population
order by all
