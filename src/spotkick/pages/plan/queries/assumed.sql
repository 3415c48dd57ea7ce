-- A parameter with no row in model_parameters met no data at all; one that never varies is off.
select draws.model, draws.parameter
from posterior.parameter_draws as draws
left join model_parameters as fitted using (model, population, parameter)
where
    population = $population
    and coalesce(fitted.is_mostly_assumed, true)
    and list_min(draws.draws) < list_max(draws.draws)
order by all
