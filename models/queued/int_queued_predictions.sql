{% for name in backtested_models() %}
    select * from {{ ref('predicted_by_' ~ name) }}
    {{ 'union all' if not loop.last }}
{% endfor %}
