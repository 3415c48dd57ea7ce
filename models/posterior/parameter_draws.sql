with parameters as (
    {{ rows_of_all_fits('parameter') }}
)

select
    model,
    population,
    quantity as parameter,
    if(
        quantity in ('shootout_term', 'training_term') and not {{ var('kick_type_term', true) }},
        list_transform(draws, lambda draw: 0::float),
        draws
    ) as draws
from parameters
order by model, population, parameter
