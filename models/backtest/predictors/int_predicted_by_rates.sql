{% set prior_rate, prior_kicks = 0.75, 20 %}

with outcomes as (
    select * from {{ ref('int_backtest_outcomes') }}
),

{% for name, keys in [
    ('overall', ''), ('by_kick_type', 'kick_type,'), ('by_taker', 'taker_id,')
] %}
    {{ name }} as (
        select
            population,
            event,
            {{ keys }}
            count(*) as n_kicks,
            avg(happened::integer) as rate
        from outcomes
        where is_past
        group by all
    ),
{% endfor %}

-- Where a rate has no kicks behind it, the base rate stands in.
rates as (
    select
        outcomes.task,
        outcomes.population,
        outcomes.kick_id as case_id,
        outcomes.event,
        outcomes.happened,
        overall.rate as base_rate,
        coalesce(by_kick_type.rate, overall.rate) as kick_type_rate,
        coalesce(by_taker.rate, overall.rate) as raw_rate,
        if(
            outcomes.task = 'goal',
            ({{ prior_rate * prior_kicks }} + coalesce(by_taker.rate * by_taker.n_kicks, 0))
            / ({{ prior_kicks }} + coalesce(by_taker.n_kicks, 0)),
            null
        ) as fixed_prior
    from outcomes
    inner join overall
        on
            outcomes.population = overall.population
            and outcomes.event = overall.event
    left join by_kick_type
        on
            outcomes.population = by_kick_type.population
            and outcomes.event = by_kick_type.event
            and outcomes.kick_type = by_kick_type.kick_type
    left join by_taker
        on outcomes.event = by_taker.event and outcomes.taker_id = by_taker.taker_id
    where not outcomes.is_past
)

select * from rates
unpivot (probability for predictor in (base_rate, kick_type_rate, raw_rate, fixed_prior))
