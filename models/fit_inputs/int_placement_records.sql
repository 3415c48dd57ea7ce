with counts as (
    select * from {{ ref('int_placement_counts') }}
)

select * from counts
{% if setting('priors') == 'informed' %}
    -- A row with no taker, so that the prior stands alone where there are no zones.
    union all by name
    select
        population,
        'all' as fold,
        false as is_held_out
    from {{ ref('int_populations') }}
    where
        n_counted > 0
        and population not in (
            select counts.population from counts
            where counts.fold = 'all'
        )
{% endif %}
