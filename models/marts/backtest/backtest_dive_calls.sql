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

options as (
    select unnest({{ placement_zones() }}) as dive
),

dives as (
    select
        shots.population,
        shots.predictor,
        shots.case_id,
        shots.one_group as taker_id,
        options.dive,
        sum(shots.probability * {{ stop_chance('shots.event', 'options.dive') }}) as expected,
        sum(shots.happened::integer * {{ stop_chance('shots.event', 'options.dive') }}) as earned
    from {{ ref('int_scored_predictions') }} as shots
    inner join stops on shots.population = stops.population
    cross join options
    where shots.task = 'placement' and shots.predictor in ('spotkick', 'base_rate')
    group by all
),

-- Zones are relative to the foot, so their base rate knows the foot and nothing else.
kicks as (
    select
        population,
        taker_id,
        {% for rule, predictor in [('foot', 'base_rate'), ('foot_and_record', 'spotkick')] %}
            arg_min(earned, (-expected, dive)) filter (where predictor = '{{ predictor }}')
                as {{ rule }},
        {% endfor %}
        avg(earned) filter (where dive != 'centre') as guessing
    from dives
    group by population, taker_id, case_id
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
