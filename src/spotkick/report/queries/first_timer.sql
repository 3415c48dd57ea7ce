-- The typical outfield player who was on the pitch for a kick and has taken none, beside the average
-- taker. Only a model with `standing_term` tells them apart.
with effects as (
    select generate_subscripts(draws, 1) as draw, unnest(draws) as effect
    from posterior.effect_draws
    semi join (from players where not is_keeper) using (player_id)
    semi join risk_sets using (player_id)
    anti join distinct_kicks on effect_draws.player_id = distinct_kicks.taker_id
    where population = $population and model = 'conversion' and effect = 'extrapolated_taker'
),

typical as (select draw, round(avg(effect), 6) as effect from effects group by draw),

chances as (
    select
        1 / (1 + exp(-intercept.draws[draw] - effect)) as chance,
        1 / (1 + exp(-intercept.draws[draw])) - chance as edge,
        is_mostly_assumed
    from typical
    cross join posterior.parameter_draws as intercept
    inner join model_parameters as term using (population, model)
    where
        population = $population
        and model = 'conversion'
        and intercept.parameter = 'intercept'
        and term.parameter = 'standing_term'
)

select
    median(chance) as chance,
    quantile_cont(chance, 0.025) as chance_lower,
    quantile_cont(chance, 0.975) as chance_upper,
    median(edge) as edge,
    quantile_cont(edge, 0.025) as edge_lower,
    quantile_cont(edge, 0.975) as edge_upper,
    is_mostly_assumed
from chances
group by is_mostly_assumed
