with predictions as (
    {% for name in ['by_models', 'by_rates', 'takers_by_rates', 'shootouts'] %}
        select * from {{ ref('int_predicted_' ~ name) }}
        {{ 'union all by name' if not loop.last }}
    {% endfor %}
),

with_each_kick_type as (
    select * from predictions
    union all
    select predictions.* replace (kicks.kick_type || '_' || predictions.task as task)
    from predictions
    inner join {{ ref('kicks') }} as kicks on predictions.case_id = kicks.kick_id
    where predictions.task in ('goal', 'taker_choice')
)

select * replace ({{ repeatable('probability') }} as probability)
from with_each_kick_type
where happened is not null
