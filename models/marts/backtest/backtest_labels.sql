with labels (label, event) as (
    values
    {% for name, label in taker_labels().items() %}
        ('{{ name }}', '{{ label.event }}'){{ ',' if not loop.last }}
    {% endfor %}
),

-- Sources draw zones differently, so a kick is set beside all those drawn in its way.
kicks as (
    select
        advice.population,
        labels.label,
        advice.taker_id,
        list_contains(advice.labels, labels.label) as is_labelled,
        (advice.event = labels.event)::integer as happened,
        avg(happened) over (
            partition by advice.population, labels.label, advice.task, advice.drawing
        ) as typical_share
    from {{ ref('int_backtest_advice') }} as advice
    cross join labels
),

takers as (
    select
        population,
        label,
        count(*) as n,
        sum(happened) as n_happened,
        sum(typical_share) as n_typical,
        sum(n_happened) over everyone / sum(n) over everyone as share
    from kicks
    where is_labelled
    group by population, label, taker_id
    window everyone as (partition by population, label)
),

-- One taker's kicks are alike, so they are worth fewer independent ones.
totals as (
    select
        population,
        label,
        count(*) as n_takers,
        sum(n) as n_kicks,
        sum(n_typical) / n_kicks as typical_share,
        greatest(
            sum((n_happened - n * share) ** 2) / nullif(sum(n * share * (1 - share)), 0), 1
        ) as design_effect,
        n_kicks / design_effect as effective_n,
        sum(n_happened) / design_effect as effective_hits
    from takers
    group by population, label
),

shares as (
    select
        *,
        {{ share_with_interval('effective_hits', 'effective_n', 'share') }}
    from totals
)

select
    populations.population,
    labels.label,
    coalesce(shares.n_kicks, 0)::integer as n_kicks,
    coalesce(shares.n_takers, 0)::integer as n_takers,
    {% for column in ['share', 'share_lower', 'share_upper'] %}
        {{ repeatable('shares.' ~ column) }} as {{ column }},
    {% endfor %}
    {{ repeatable('shares.typical_share') }} as typical_share
from (select distinct kicks.population from kicks) as populations
cross join labels
left join shares on populations.population = shares.population and labels.label = shares.label
order by populations.population, labels.label
