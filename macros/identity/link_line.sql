{# A line of player_links.csv. #}
{% macro link_line(a, b, answer) -%}
    array_to_string(list_transform([{{ a }}, {{ b }}, {{ answer }}], lambda cell: if(
        regexp_matches(cell, '[",]'), '"' || replace(cell, '"', '""') || '"', cell
    )), ',')
{%- endmacro %}
