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
sized as (
    select
        *,
        {% for side in zones[:2] %}
        (to_a_side + 1) / (to_a_side + to_centre + 1)
        * (to_{{ side }} + 1) / (to_dominant + to_non_dominant + 1) as another_{{ side }},
        (1 - another_{{ side }}) / (another_{{ side }} - expected_{{ side }}) as size_{{ side }},
        {% endfor %}
    from beliefs
),

-- Read once, as DuckDB before 1.4 plans it all again for each mention.
components as (
    select * from (
        select
            2 * draw + is_strong::integer as component,
            unnest({{ zones }}) as label,
            unnest([weight, weight, (not is_strong)::integer]) as weight,
            unnest([
                expected_dominant * size_dominant, expected_non_dominant * size_non_dominant, to_centre
            ]) as alpha,
            unnest([
                (1 - expected_dominant) * size_dominant,
                (1 - expected_non_dominant) * size_non_dominant,
                to_a_side
            ]) as beta
        from sized
    )
    where weight > 1e-6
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
