{#
  Where a taker with these counts puts his next kick. Given phi and mu, a zone's chance is
  Beta(phi mu + count, the rest); mixing over their draws carries their uncertainty.
#}
{% macro next_placement_function() %}
{% set zones = ["dominant", "non_dominant", "centre"] %}
create or replace macro next_placement(
    dominant, non_dominant, centre, population := null, level := 0.95
) as table
with
{% call checked_arguments({
    "dominant": "double", "non_dominant": "double", "centre": "double",
    "population": "varchar", "level": "double"
}) %}
    {{ refuse_unless_counts(zones) }}
{% endcall %},

{{ population_in_scope() }},

{{ fit_with_draws("'placement'", ["phi", "non_dominant_logit", "centre_logit"]) }},

zone_odds as (
    select
        draw,
        phi,
        1 + exp(non_dominant_logit) + exp(centre_logit) as all_odds,
        asked.dominant + asked.non_dominant + asked.centre as all_kicks,
        unnest({{ zones }}) as label,
        unnest([1, exp(non_dominant_logit), exp(centre_logit)]) as odds,
        unnest([asked.dominant, asked.non_dominant, asked.centre]) as zone_kicks
    from fit_draws cross join asked
),

components as (
    select
        label,
        draw as component,
        phi * odds / all_odds + zone_kicks as alpha,
        phi * (all_odds - odds) / all_odds + (all_kicks - zone_kicks) as beta
    from zone_odds
),

{{ beta_mixture_intervals(n_cells=300) }}

select
    intervals.label as zone,
    intervals.estimate,
    intervals.lower,
    intervals.upper,
    (select avg(all_kicks / (all_kicks + phi)) from zone_odds) as own_record_weight,
    fit.population
from intervals cross join fit
order by list_position({{ zones }}, intervals.label)
{% endmacro %}
