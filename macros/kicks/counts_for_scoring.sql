{# A SQL condition on a row of `kicks`: it counts in scoring records, under the build's settings. #}
{% macro counts_for_scoring() -%}
    (
        excluded_reason is null
        {%- if var('include_unrecorded_misses', false) %}
            or excluded_reason = 'unrecorded_misses'
        {% endif -%}
    )
    {%- if not var('include_training', false) %} and kick_type != 'training' {% endif -%}
{%- endmacro %}
