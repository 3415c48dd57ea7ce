{#- A logistic regression on one column, by Newton's method from a flat line. #}
{% set n_steps = 6 %}

with cases as (
    select
        task,
        population,
        happened::integer as y,
        ln({{ clipped('probability') }}) - ln(1 - {{ clipped('probability') }}) as log_odds,
        log_odds - avg(log_odds) over (partition by task, population) as x
    from {{ ref('int_scored_predictions') }}
    where predictor = 'spotkick' and {{ fitted_task('task') }} not in ('placement', 'taker_choice')
),

line_0 as (
    select
        task,
        population,
        0 as height,
        0 as slope
    from cases
    group by task, population
    having stddev_pop(x) > 1e-6
),

{% for step in range(n_steps) %}
    sums_{{ step }} as (
        select
            task,
            population,
            height,
            slope,
            sum(y - p) as miss,
            sum((y - p) * x) as miss_x,
            sum(p * (1 - p)) as w,
            sum(p * (1 - p) * x) as w_x,
            sum(p * (1 - p) * x * x) as w_xx
        from (
            select
                line.*,
                cases.x,
                cases.y,
                {{ chance_from('line.height + line.slope * cases.x') }} as p
            from cases
            inner join line_{{ step }} as line
                on cases.task = line.task and cases.population = line.population
        ) as fitted
        group by task, population, height, slope
    ),

    line_{{ step + 1 }} as (
        select
            task,
            population,
            w / (w * w_xx - w_x * w_x) as variance,
            variance * (miss_x - miss * w_x / w) as change,
            height + (miss - change * w_x) / w as height,
            slope + change as slope
        from sums_{{ step }}
    ){{ ',' if not loop.last }}
{% endfor %}

select
    task,
    population,
    {{ repeatable('slope') }} as slope,
    {{ repeatable('sqrt(variance)') }} as slope_se
from line_{{ n_steps }}
-- It never settles where the chances part the outcomes perfectly.
where abs(change) < 0.001
