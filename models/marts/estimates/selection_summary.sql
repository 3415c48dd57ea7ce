{% set figures = ['rho', 'average_footballer', 'average_taker', 'taker_advantage'] %}

with figures as (
    select
        population,
        {% for figure in figures %}
            {{ statistic_of(figure, 'median') }} as {{ figure }},
            {{ statistic_of(figure, 'lower') }} as {{ figure }}_lower,
            {{ statistic_of(figure, 'upper') }} as {{ figure }}_upper,
        {% endfor %}
        {{ statistic_of('rho', is_mostly_assumed()) }} as is_mostly_assumed
    from {{ results_of('selection') }}
    where label is null
    group by population
),

footballers as (
    select
        population,
        count(distinct player_id)::integer as n_footballers,
        count(distinct player_id) filter (where n_taken > 0)::integer as n_takers,
        1 - n_takers / n_footballers as share_never_taking
    from {{ ref('int_selection_opportunities') }}
    where fold = 'all'
    group by population
)

select
    footballers.*,
    figures.* exclude (figures.population)
from footballers
inner join figures on footballers.population = figures.population
order by footballers.population
