{% macro placement_zones() %}
    {{ return(['dominant', 'non_dominant', 'centre']) }}
{% endmacro %}


{% macro height_zones() %}
    {{ return(['raised', 'low']) }}
{% endmacro %}


{# A count column for each zone. #}
{% macro zone_counts(column, zones) -%}
    {% for zone in zones %}
        count(*) filter (where {{ column }} = '{{ zone }}') as {{ zone }}{{ ',' if not loop.last }}
    {% endfor %}
{%- endmacro %}


{# The taker's left, centre or right, for a zone relative to his foot. #}
{% macro side_of(placement, foot) -%}
    case {{ placement }}
        when 'centre' then 'centre'
        when 'non_dominant' then {{ foot }}
        when 'dominant' then {{ mirrored(foot) }}
    end
{%- endmacro %}


{% macro mirrored(side) -%}
    case {{ side }} when 'left' then 'right' when 'right' then 'left' else {{ side }} end
{%- endmacro %}
