with parameters as (
    {{ rows_of_all_fits('parameter') }}
)

select
    model,
    population,
    quantity as parameter,
    mean,
    sd,
    lower,
    upper,
    prior_mean,
    prior_sd,
    ess_bulk,
    r_hat,
    {{ is_mostly_assumed() }} as is_mostly_assumed,
    case
        when not is_mostly_assumed then null
        when
            {{ setting('priors') == 'informed' }} and model != 'circumstances'
            or starts_with(quantity, 'stop_')
            then 'Mostly assumed, from men''s data: these kicks hardly change the prior.'
        else 'Mostly assumed: these kicks hardly change the prior.'
    end as note
from parameters
-- A parameter that the data says nothing about has no diagnostics, and is no finding.
where r_hat is not null
order by model, population, parameter
