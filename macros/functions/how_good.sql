{# A record of `goals` from `attempts` against a Beta prior, by default the fitted one. #}
{% macro how_good_function() %}
{% call function_head("how_good", {
    "goals": "count", "attempts": "count", "prior_rate := null": "double",
    "prior_kicks := null": "double", "role := 'taker'": ["taker", "keeper"],
    "population := null": "varchar", "level := 0.95": "level"
}) %}
    when asked.goals > asked.attempts then error(format(
        '{:g} goals from {:g} kicks is impossible: goals cannot exceed kicks',
        asked.goals, asked.attempts
    ))
    when not (asked.prior_rate > 0 and asked.prior_rate < 1) then error(concat(
        'prior_rate must be between 0 and 1, such as 0.75; got ', asked.prior_rate
    ))
    when not (asked.prior_kicks > 0 and isfinite(asked.prior_kicks)) then error(concat(
        'prior_kicks must be a positive number; got ', asked.prior_kicks
    ))
{% endcall %}

scope as materialized (from steps.population({{ the("asked.population") }}, null)),

stated_or_fitted as (
    select
        scope.population,
        coalesce(asked.prior_rate, fitted.prior_rate) as rate,
        coalesce(asked.prior_kicks, fitted.prior_kicks) as worth
    from asked
    cross join scope
    left join {{ ref("skill_reach") }} as fitted
        on scope.population = fitted.population and asked.role = fitted.role
),

prior as materialized (
    select * from stated_or_fitted
    where case
        when rate * worth is null then error(concat(
            'No prior was fitted for this role in population "', stated_or_fitted.population,
            '" (see model_diagnostics). Give prior_rate and prior_kicks.'
        ))
        else true
    end
),

components as (
    select
        'record' as label,
        1 as component,
        1 as weight,
        rate * worth + asked.goals as alpha,
        (1 - rate) * worth + (asked.attempts - asked.goals) as beta
    from prior cross join asked
)

select
    intervals.estimate,
    intervals.lower,
    intervals.upper,
    asked.attempts / (asked.attempts + prior.worth) as own_record_weight,
    prior.rate as prior_rate,
    prior.worth as prior_kicks,
    prior.population
from steps.beta_intervals({{ rows_of("components") }}, {{ the("asked.level") }}, 2000) as intervals
cross join prior cross join asked
{% endmacro %}
