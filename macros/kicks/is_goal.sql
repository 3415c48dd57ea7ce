{# NULL for a kick that was taken again, which is neither a goal nor a miss. #}
{% macro is_goal(outcome) -%}
    (nullif({{ outcome }}, 'retaken') = 'goal')
{%- endmacro %}
