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


{#
  Yields `worths`: for each `place` of `beliefs` and each dive, in the taker's view, what it adds to
  guessing a side and the chance that it is best. One of unknown foot has the draws of both feet.
#}
{% macro worth_of_dives() %}
{% set shapes = ["to_centre", "to_a_side", "to_dominant", "to_non_dominant"] %}
-- No two takers are compared, so all share these.
luck as materialized (
    select
        draw,
        {{ seeded_uniform("'kind', draw") }} as for_kind,
        {% for shape in shapes %} {{ seeded_normal("'" ~ shape ~ "', draw") }} as for_{{ shape }}, {% endfor %}
    from fit_draws
),

-- Wilson and Hilferty's cube of a normal stands in for a Gamma.
true_chances as (
    select
        place,
        draw,
        {% for shape in shapes %}
        {{ shape }} * pow(greatest(
            1 - 1 / (9 * {{ shape }}) + for_{{ shape }} / sqrt(9 * {{ shape }}), 0.001
        ), 3) as gamma_{{ shape }},
        {% endfor %}
        gamma_to_centre / (gamma_to_centre + gamma_to_a_side) as goes_centre,
        (1 - goes_centre)
        * case foot when 'right' then gamma_to_dominant else gamma_to_non_dominant end
        / (gamma_to_dominant + gamma_to_non_dominant) as goes_left,
        1 - goes_centre - goes_left as goes_right
    from beliefs inner join luck using (draw)
    where case when is_strong then for_kind else 1 - for_kind end < weight
),

{% set dives = ["left", "centre", "right"] %}
stops as (
    select
        place,
        {% for dive in dives %}
        {% for shot in dives %}
        + goes_{{ shot }} * {{ stop_chance("'" ~ shot ~ "'", "'" ~ dive ~ "'") }}
        {% endfor %} as by_{{ dive }},
        {% endfor %}
        (by_left + by_right) / 2 as by_guessing,
        greatest(by_left, by_centre, by_right) as by_best
    from true_chances inner join dive_fit_draws using (draw)
),

worths as (
    select
        place,
        dive,
        {{ mean_and_interval("stopped - by_guessing", mean="gain") }},
        avg((stopped = by_best)::double) as prob_best
    from (
        select *, unnest({{ dives }}) as dive, unnest([by_left, by_centre, by_right]) as stopped
        from stops
    )
    cross join asked
    group by place, dive
)
{% endmacro %}
