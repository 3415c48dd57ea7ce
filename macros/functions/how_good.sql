{# A record of `goals` from `attempts` against a Beta prior, by default the fitted one. #}
{% macro how_good_function() %}
create or replace macro how_good(
    goals, attempts,
    prior_rate := null, prior_kicks := null, role := 'taker', population := null, level := 0.95
) as table
with
{% call checked_arguments({
    "goals": "double", "attempts": "double", "prior_rate": "double", "prior_kicks": "double",
    "role": "varchar", "population": "varchar", "level": "double"
}) %}
    {{ refuse_unless_counts(["goals", "attempts"]) }}
    {{ refuse_unless_among("role", ["taker", "keeper"]) }}
    when arguments.goals > arguments.attempts then error(format(
        '{:g} goals from {:g} kicks is impossible: goals cannot exceed kicks',
        arguments.goals, arguments.attempts
    ))
    when not (arguments.prior_rate > 0 and arguments.prior_rate < 1) then error(concat(
        'prior_rate must be between 0 and 1, such as 0.75; got ', arguments.prior_rate
    ))
    when not (arguments.prior_kicks > 0 and isfinite(arguments.prior_kicks)) then error(concat(
        'prior_kicks must be a positive number; got ', arguments.prior_kicks
    ))
{% endcall %},

{{ population_in_scope() }},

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
        rate * worth + asked.goals as alpha,
        (1 - rate) * worth + (asked.attempts - asked.goals) as beta
    from prior cross join asked
),

{{ beta_mixture_intervals(n_cells=2000) }}

select
    intervals.estimate,
    intervals.lower,
    intervals.upper,
    asked.attempts / (asked.attempts + prior.worth) as own_record_weight,
    prior.rate as prior_rate,
    prior.worth as prior_kicks,
    prior.population
from intervals cross join prior cross join asked
{% endmacro %}
