{# What `experience_term` multiplies, from a taker's earlier kicks in play. #}
{% macro experience_from(n_kicks) -%}
round(ln(1 + {{ n_kicks }} / 5), 1)
{%- endmacro %}
