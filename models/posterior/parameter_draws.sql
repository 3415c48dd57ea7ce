with parameters as (
    {{ rows_of_all_fits('parameter') }}
)

select
    model,
    population,
    quantity as parameter,
    -- A term that the fit did not use is zero, not its prior.
    if(
        (quantity in ('shootout_term', 'training_term') and not {{ var('kick_type_term', true) }})
        or (
            quantity = 'training_term'
            and {{ is_from_training('parameters.population', ref('kicks')) }}
        ),
        list_transform(draws, lambda draw: 0::float),
        draws
    ) as draws
from parameters
order by model, population, parameter
