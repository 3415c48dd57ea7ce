{# P(no goal) by the dive model, off-target kicks included, for a shot zone and a dive zone. #}
{% macro stop_chance(shot, dive) %}
case
    when {{ shot }} = 'centre' and {{ dive }} = 'centre' then stop_centre_stayed
    when {{ shot }} = 'centre' then stop_centre_dived
    when {{ shot }} = {{ dive }} then stop_side_matched
    else stop_side_unmatched
end
{% endmacro %}


{% macro dive_fit(also=[]) %}
{{ fit_with_draws(
    "'dive'",
    ["stop_side_matched", "stop_side_unmatched", "stop_centre_stayed", "stop_centre_dived"] + also,
    name="dive_fit"
) }}
{% endmacro %}
