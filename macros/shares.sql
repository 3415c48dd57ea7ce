{# A share and its 95% Wilson interval, which stays sensible at 0 of n and n of n. #}
{% macro share_with_interval(hits, total, name) %}
{% set z = "1.959963984540054::double" %}
{% set middle = hits ~ " + pow(" ~ z ~ ", 2) / 2" %}
{% set margin %}
    {{ z }} * sqrt({{ hits }} * (1 - {{ hits }} / {{ total }}) + pow({{ z }}, 2) / 4)
{% endset %}
{{ hits }} / {{ total }} as {{ name }},
greatest(({{ middle }} - {{ margin }}) / ({{ total }} + pow({{ z }}, 2)), 0) as {{ name }}_lower,
least(({{ middle }} + {{ margin }}) / ({{ total }} + pow({{ z }}, 2)), 1) as {{ name }}_upper
{% endmacro %}
