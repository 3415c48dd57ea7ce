with predictions as (
    {% for name in ['by_models', 'by_rates', 'takers_by_rates', 'shootouts'] %}
        select * from {{ ref('int_predicted_' ~ name) }}
        {{ 'union all by name' if not loop.last }}
    {% endfor %}
),

with_shootout_goals as (
    select * from predictions
    union all
    select predictions.* replace ('shootout_goal' as task)
    from predictions
    semi join {{ ref('kicks') }} as kicks
        on predictions.case_id = kicks.kick_id and kicks.kick_type = 'shootout'
    where predictions.task = 'goal'
)

select * replace ({{ repeatable('probability') }} as probability)
from with_shootout_goals
where happened is not null
