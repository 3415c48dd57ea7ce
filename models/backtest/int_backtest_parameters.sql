{% set evaluations_per_predictor = 5000000 %}
{% set fewest_draws = 100 %}

with fits as (
    {{ fits_on_the_past() }}
),

sizes as (
    select
        population,
        count(*) as n_kicks
    from {{ ref('int_backtest_split') }}
    where not is_past
    group by population
),

-- A large test takes every so many draws: what that adds to a kick's error averages out.
thinned as (
    select
        fits.task,
        fits.predictor,
        fits.population,
        fits.quantity,
        sizes.n_kicks * if(fits.task = 'taker_choice', 11, 1) as n_chances,
        greatest({{ evaluations_per_predictor }} // n_chances, {{ fewest_draws }}) as n_wanted,
        greatest(len(fits.draws) // n_wanted, 1) as stride,
        list_slice(fits.draws, 1, len(fits.draws), stride) as draws
    from fits
    inner join sizes on fits.population = sizes.population
    where fits.label is null
)

select
    task,
    predictor,
    population,
    {% for name in [
        'intercept', 'shootout_term', 'taker_sd', 'keeper_sd', 'selection_sd', 'goalkeeper_term',
        'selection_intercept', 'shootout_selection_intercept', 'shootout_scale', 'fifth_slot_scale',
    ] %}
        {{ statistic_of(name, 'draws') }} as {{ name }},
    {% endfor %}
    any_value(stride) as stride
from thinned
group by task, predictor, population
