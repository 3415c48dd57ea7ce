{% set cases = ['side_matched', 'side_unmatched', 'centre_stayed', 'centre_dived'] %}

with stops as (
    select
        {% for case in cases %}
            {{ statistic_of('stop_' ~ case, 'mean') }} as stop_{{ case }},
        {% endfor %}
        population
    from {{ results_of('dive') }}
    group by population
),

kicks as (
    select
        advice.population,
        advice.taker_id,
        {{ stop_chance('advice.event', "'dominant'") }} as foot,
        {{ stop_chance('advice.event', 'advice.called_zone') }} as foot_and_record,
        (foot + {{ stop_chance('advice.event', "'non_dominant'") }}) / 2 as guessing
    from {{ ref('int_backtest_advice') }} as advice
    semi join {{ ref('int_backtest_cases') }} as cases
        on advice.task = cases.task and advice.kick_id = cases.case_id
    inner join stops on advice.population = stops.population
    where advice.task = 'placement'
),

takers as (
    select
        population,
        rule,
        count(*) as n_kicks,
        sum(earned) as n_stops,
        sum(earned - by_foot) as n_more
    from (
        select
            *,
            foot as by_foot
        from kicks
    ) as compared
    unpivot (earned for rule in (guessing, foot, foot_and_record))
    group by population, rule, taker_id
),

residuals as (
    select
        *,
        n_more - n_kicks * sum(n_more) over everyone / sum(n_kicks) over everyone as residual
    from takers
    window everyone as (partition by population, rule)
)

select
    population,
    rule,
    sum(n_kicks)::integer as n,
    {{ repeatable('100 * sum(n_stops) / n') }} as stops_per_100,
    if(rule = 'foot', null, {{ repeatable('100 * sum(n_more) / n') }}) as difference,
    if(
        rule = 'foot',
        null,
        {{ repeatable('100 * sqrt(sum(residual ** 2) * count(*) / nullif(count(*) - 1, 0)) / n') }}
    ) as difference_se
from residuals
group by population, rule
order by population, stops_per_100, rule
