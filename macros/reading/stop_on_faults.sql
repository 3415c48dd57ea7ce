{# Ends a select: stops the build if `faults` has a `fault`, even when the select has no rows. #}
{% macro stop_on_faults(faults) -%}
    union all by name
    select error(min(fault)) as source_file from {{ faults }} having count(fault) > 0
{%- endmacro %}
