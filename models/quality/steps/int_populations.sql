with kicks as (
    select * from {{ distinct_kicks(ref('kicks')) }}
),

counted as (
    select
        population,
        count(*) as n_counted,
        count(distinct taker_id) as n_takers,
        count(distinct keeper_id) as n_keepers
    from {{ counted_kicks('kicks') }}
    group by population
),

totals as (
    select
        population,
        count(*) as n_kicks,
        count(*) filter (
            where
            {{ has_trusted_outcome('kicks') }}
            and not {{ is_of_fitted_type('kicks', 'kicks') }}
        ) as n_training_left_out,
        string_agg(distinct excluded_reason, ', ' order by excluded_reason) as excluded_reasons
    from kicks
    group by population
)

select
    totals.*,
    coalesce(counted.n_counted, 0) as n_counted,
    coalesce(counted.n_takers, 0) as n_takers,
    coalesce(counted.n_keepers, 0) as n_keepers,
    {{ is_from_training('totals.population', 'kicks') }} as is_from_training
from totals
left join counted on totals.population = counted.population
