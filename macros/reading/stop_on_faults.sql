{# Ends a select: stops the build if `faults` has a message, even when the select has no rows. #}
{% macro stop_on_faults(faults, message='fault') -%}
    union all by name
    select error(min({{ message }})) as source_file from {{ faults }} having count({{ message }}) > 0
{%- endmacro %}
