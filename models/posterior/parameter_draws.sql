with parameters as (
    {{ rows_of_all_fits('parameter') }}
),

-- Where the setting leaves out the shootout's term, it is zero, and not its prior.
unused as (
    select
        model,
        population,
        'shootout_term' as parameter,
        list_transform(draws, lambda draw: 0::float) as draws
    from parameters
    where
        model in ('conversion', 'selection')
        and quantity = 'intercept'
        and not {{ setting('kick_type_term') }}
)

select * from unused
union all
select
    model,
    population,
    quantity as parameter,
    draws
from parameters
order by model, population, parameter
