{# Where a taker with these counts puts his next kick. Mixing over the draws carries their doubt. #}
{% macro next_placement_function() %}
{% set zones = placement_zones() %}
{{ function_head("next_placement", {
    "dominant": "count", "non_dominant": "count", "centre": "count",
    "population := null": "varchar", "level := 0.95": "level"
}) }}

scope as materialized (from steps.population({{ the("asked.population") }}, null)),

fit as materialized (from steps.fit('placement', {{ the("scope.population") }})),

record as (
    select 1 as reading, {% for zone in zones %} asked.{{ zone }} as rescaled_{{ zone }}, {% endfor %}
    from asked
),

beliefs as (from steps.zone_beliefs({{ rows_of("record") }}, {{ the("fit.population") }})),

-- A side's chance is a product of two Betas. The Beta with its mean and variance stands in for it,
-- and is exact for a taker with no strong habit.
components as (
    {% for side in zones[:2] %}
    select
        '{{ side }}' as label,
        2 * draw + is_strong::integer as component,
        weight,
        expected_{{ side }} * size as alpha,
        (1 - expected_{{ side }}) * size as beta
    from (
        select
            *,
            (to_a_side + 1) / (to_a_side + to_centre + 1)
            * (to_{{ side }} + 1) / (to_dominant + to_non_dominant + 1) as after_another,
            (1 - after_another) / (after_another - expected_{{ side }}) as size
        from beliefs
        where weight > 1e-6
    )
    union all
    {% endfor %}
    select 'centre', draw, 1, to_centre, to_a_side from beliefs where not is_strong
)

select
    intervals.label as zone,
    intervals.estimate,
    intervals.lower,
    intervals.upper,
    (select sum(weight * own_weight) / sum(weight) from beliefs) as own_record_weight,
    fit.population
from steps.beta_intervals({{ rows_of("components") }}, {{ the("asked.level") }}, 200) as intervals
cross join fit
order by list_position({{ zones }}, intervals.label)
{% endmacro %}
