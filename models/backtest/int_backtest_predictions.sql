with predictions as (
    {% for name in ['by_models', 'by_rates', 'takers_by_rates', 'shootouts'] %}
        select * from {{ ref('int_predicted_' ~ name) }}
        {{ 'union all by name' if not loop.last }}
    {% endfor %}
)

select * replace ({{ repeatable('probability') }} as probability)
from predictions
where happened is not null
