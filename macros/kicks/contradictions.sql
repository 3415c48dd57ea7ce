{# Whether a label cannot be squared with a measure, however its source divides the goal. #}

{% macro is_zone_against(shot_zone, x_m) -%}
    case {{ shot_zone }}
        when 'left' then {{ x_m }} > 0
        when 'right' then {{ x_m }} < 0
        when 'centre' then abs({{ x_m }}) > {{ goal_half_width_m() }} / 2
            and {{ zone_of(x_m) }} != 'centre'
    end
{%- endmacro %}


{# A label may reach half a third beyond its own, as when a sheet has only low and high. #}
{% macro is_height_against(shot_height, z_m) -%}
    case {{ shot_height }}
        when 'low' then {{ z_m }} > {{ goal_height_m() }} / 2
        when 'middle' then abs({{ z_m }} / {{ goal_height_m() }} - 0.5) > 1 / 3
        when 'high' then {{ z_m }} < {{ goal_height_m() }} / 2
    end
{%- endmacro %}
