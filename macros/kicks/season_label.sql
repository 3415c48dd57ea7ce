{# '2023/24' for a season that spans two years, '2018' for one that does not. #}
{% macro season_label(first_year, spans_two_years) -%}
    {{ first_year }}::varchar
    || if({{ spans_two_years }}, '/' || right(({{ first_year }} + 1)::varchar, 2), '')
{%- endmacro %}
