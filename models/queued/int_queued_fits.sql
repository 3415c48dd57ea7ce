{% for name in fitted_models() %}
    select * from {{ ref('fit_' ~ name) }}
    {{ 'union all' if not loop.last }}
{% endfor %}
