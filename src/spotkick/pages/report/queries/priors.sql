select model, replace(parameter, '_sd', '') as role, prior_mean, prior_sd
from model_parameters
where population = $population and parameter in ('taker_sd', 'keeper_sd')
order by all
