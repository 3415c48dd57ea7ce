with predictions as (
    {% for name in [
        'by_rates', 'by_skill', 'placements', 'takers_by_rates', 'takers', 'shootouts',
    ] %}
        select * from {{ ref('int_predicted_' ~ name) }}
        {{ 'union all by name' if not loop.last }}
    {% endfor %}
),

-- A baseline is scored only where there is a fit to compare it with.
scored_tasks as (
    select
        task,
        population
    from predictions
    where predictor = 'spotkick'
    group by task, population
    having count(distinct case_id) >= {{ calibration_bins() }}
)

select predictions.* replace ({{ repeatable('predictions.probability') }} as probability)
from predictions
semi join scored_tasks
    on predictions.task = scored_tasks.task and predictions.population = scored_tasks.population
