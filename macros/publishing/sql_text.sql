{# Any text as a SQL string literal. #}
{% macro sql_text(text) -%}
    '{{ text | replace("'", "''") }}'
{%- endmacro %}


{# DuckDB's readers take patterns, so a path's own *, ? and [ are escaped. #}
{% macro as_pattern(path) -%}
    regexp_replace({{ path }}, '[*?\[]', '[\0]', 'g')
{%- endmacro %}
