{% macro dive_draws(fit, also=[]) %}
{{ draws_of(
    fit, ["stop_side_matched", "stop_side_unmatched", "stop_centre_stayed", "stop_centre_dived"] + also
) }}
{% endmacro %}


{#
  For each `place` of the zone beliefs and each dive, in the taker's view: what it adds to guessing a
  side, and the chance that it is best. One of unknown foot has the draws of both feet.
#}
{% macro dive_worth_step() %}
create or replace macro steps.dive_worths(belief_rows, fit_row, level_row) as table
{% set shapes = ["to_centre", "to_a_side", "to_dominant", "to_non_dominant"] %}
-- No two takers are compared, so all share these.
with luck as materialized (
    select
        *,
        steps.seeded_uniform('kind|' || draw) as for_kind,
        {% for shape in shapes %} steps.seeded_normal('{{ shape }}|' || draw) as for_{{ shape }}, {% endfor %}
    from {{ dive_draws("query_table(fit_row)") }}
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
    from query_table(belief_rows) inner join luck using (draw)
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
    from true_chances inner join luck using (draw)
)

select
    place,
    dive,
    {{ mean_and_interval("stopped - by_guessing", mean="gain") }},
    avg((stopped = by_best)::double) as prob_best
from (
    select *, unnest({{ dives }}) as dive, unnest([by_left, by_centre, by_right]) as stopped
    from stops
)
cross join query_table(level_row) as asked
group by place, dive
{% endmacro %}
