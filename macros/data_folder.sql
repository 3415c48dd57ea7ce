{# The input folder as a SQL string. #}
{% macro data_folder() -%}
    '{{ env_var("SPOTKICK_DATA", "data") | replace("'", "''") }}'
{%- endmacro %}
