{# The series in which a source's id is one player's only one. Opta has two: F24's are numbers. #}
{% macro id_series(source, id) -%}
    if({{ source }} = 'opta' and not regexp_full_match({{ id }}, '\d+'), 'opta MA3', {{ source }})
{%- endmacro %}
