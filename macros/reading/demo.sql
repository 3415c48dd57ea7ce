{# A SQL condition: true when the user gave no input at all. #}
{% macro is_demo_build(data_files) -%}
    {%- if env_var('SPOTKICK_DATA', '') -%}
        false
    {%- else -%}
        not exists (select 1 from {{ data_files }})
    {%- endif -%}
{%- endmacro %}

{% macro log_demo_notice() %}
    {% do log_rows(
        "select 'No input found: building the simulated demo. Its players and kicks are invented. "
        ~ "Set SPOTKICK_DATA or fill data/ to use real ones.' where " ~ is_demo_build(this)
    ) %}
{% endmacro %}
