{% macro goal_half_width_m() -%} 3.66 {%- endmacro %}

{% macro goal_height_m() -%} 2.44 {%- endmacro %}

{# Metres to the taker's right of the goal's middle, given where a provider puts the posts. #}
{% macro metres_across(position, left_post, right_post) -%}
    round(
        (2 * ({{ position }} - {{ left_post }}) / ({{ right_post }} - {{ left_post }}) - 1)
        * {{ goal_half_width_m() }},
        3
    ) + 0
{%- endmacro %}

{# Metres above the ground, given where a provider puts the bar. #}
{% macro metres_up(position, bar) -%}
    round({{ position }} / {{ bar }} * {{ goal_height_m() }}, 3)
{%- endmacro %}

{% macro zone_of(x_m) -%}
    case
        when abs({{ x_m }}) <= {{ setting('centre_half_width_m') | float }} then 'centre'
        when {{ x_m }} < 0 then 'left'
        when {{ x_m }} > 0 then 'right'
    end
{%- endmacro %}

{# The third of the goal's height. Over the bar is high. #}
{% macro height_of(z_m) -%}
    case
        when {{ z_m }} < {{ goal_height_m() }} / 3 then 'low'
        when {{ z_m }} < 2 * {{ goal_height_m() }} / 3 then 'middle'
        when {{ z_m }} is not null then 'high'
    end
{%- endmacro %}

{# A right-footer's dominant side is his left: he strikes across his body. #}
{% macro placement_of(shot_zone, foot) -%}
    case
        when {{ foot }} is null then null
        when {{ shot_zone }} = 'centre' then 'centre'
        when {{ shot_zone }} = {{ foot }} then 'non_dominant'
        when {{ shot_zone }} != {{ foot }} then 'dominant'
    end
{%- endmacro %}

{# Further out than a ball's width, which is more than a logger's slip. #}
{% macro is_outside_frame(x_m, z_m) -%}
    coalesce(
        abs({{ x_m }}) > {{ goal_half_width_m() }} + 0.22
        or {{ z_m }} > {{ goal_height_m() }} + 0.22,
        false
    )
{%- endmacro %}
