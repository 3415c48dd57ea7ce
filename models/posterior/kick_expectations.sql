with keys as (
    {% for fit, kicks in {
        'conversion': 'int_conversion_kicks',
        'wrong_way': 'int_wrong_way_kicks',
        'training': 'int_training_outcomes',
    }.items() %}
        select
            '{{ fit }}' as model,
            kick_key,
            kick_id
        from {{ ref(kicks) }}
        where fold = 'all'
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

results as (
    select * from {{ ref('int_fit_results') }}
),

-- Root mean squares over the draws. A term that was not fitted is NULL.
sizes as (
    select
        model,
        population,
        quantity,
        sqrt(pow(mean, 2) + pow(sd, 2)) as size
    from results
    where quantity in ('taker_sd', 'keeper_sd', 'shootout_carry', 'skill_link')
),

expected as (
    select
        results.model,
        results.population,
        keys.kick_id,
        kicks.kick_type,
        split_part(results.quantity, '_', 2) as role,
        ln(results.mean / (1 - results.mean)) as log_odds
    from results
    inner join keys on results.model = keys.model and results.label = keys.kick_key
    inner join {{ ref('kicks') }} as kicks on keys.kick_id = kicks.kick_id
    where results.quantity in ('any_taker_chance', 'any_keeper_chance')
),

fits as (
    select distinct
        model,
        population,
        role
    from expected
),

scales as (
    select
        fits.model,
        fits.population,
        fits.role,
        max(sizes.size) filter (
            where sizes.model = fits.model and sizes.quantity = fits.role || '_sd'
        ) as spread,
        max(sizes.size) filter (
            where sizes.model = 'conversion' and sizes.quantity = fits.role || '_sd'
        ) as match_spread,
        max(sizes.size) filter (
            where sizes.model = fits.model and sizes.quantity = 'shootout_carry'
        ) as carry,
        max(sizes.size) filter (
            where sizes.model = fits.model and sizes.quantity = 'skill_link'
        ) as link
    from fits
    left join sizes on fits.population = sizes.population
    group by fits.model, fits.population, fits.role
)

-- To a thousandth, as the draws are.
select
    replace(expected.model, 'training', 'conversion') as model,
    expected.population,
    expected.role,
    expected.kick_id,
    round(expected.log_odds, 3) as log_odds,
    round(coalesce(
        scales.link * scales.spread / scales.match_spread,
        if(expected.kick_type = 'shootout', scales.carry, null),
        1
    ), 3) as carry,
    round(coalesce(sqrt(1 - pow(scales.link, 2)) * scales.spread, 0), 3) as unshared_sd
from expected
inner join scales
    on
        expected.model = scales.model and expected.population = scales.population
        and expected.role = scales.role
order by all
