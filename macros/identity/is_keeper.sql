{#
    Who is a keeper. His usual position says, if any source gives one. Otherwise it is whoever was
    seen in goal more often than outfield: taking a kick in play, or in a lineup.
#}
{% macro is_keeper(position, n_in_goal, n_outfield) -%}
    coalesce({{ position }} = 'goalkeeper', {{ n_in_goal }} > {{ n_outfield }})
{%- endmacro %}
