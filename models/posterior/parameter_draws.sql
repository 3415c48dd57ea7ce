with parameters as (
    {{ rows_of_all_fits('parameter') }}
),

-- A kick type's term that the fit did not use is zero, and not its prior.
unused as (
    select
        parameters.model,
        parameters.population,
        terms.quantity as parameter,
        list_transform(parameters.draws, lambda draw: 0::float) as draws
    from parameters
    cross join (values ('shootout_term'), ('training_term')) as terms (quantity)
    where
        parameters.model in ('conversion', 'selection')
        and parameters.quantity = 'intercept'
        and (
            not {{ setting('kick_type_term') }}
            or terms.quantity = 'training_term'
            and {{ is_from_training('parameters.population', ref('kicks')) }}
        )
)

select * from unused
union all
select
    parameters.model,
    parameters.population,
    parameters.quantity as parameter,
    parameters.draws
from parameters
anti join unused
    on
        parameters.model = unused.model
        and parameters.population = unused.population
        and parameters.quantity = unused.parameter
order by model, population, parameter
