with kicks as (
    select * from {{ ref('int_backtest_outcomes') }}
    where task = 'placement' and not is_past
),

fit as (
    select
        population,
        quantity,
        label as taker_id,
        mean
    from {{ ref('fit_placement') }}
    where fold = 'past'
),

-- The fit speaks on its reference source's scale. A kick is judged by its own source's centre.
weights as (
    select
        kicks.*,
        coalesce(own.mean, newcomer.mean)
        * exp(if(kicks.event = 'centre', coalesce(offsets.mean, 0), 0)) as weight
    from kicks
    inner join fit as newcomer
        on
            kicks.population = newcomer.population
            and 'expected_' || kicks.event = newcomer.quantity
            and newcomer.taker_id is null
    left join fit as own
        on kicks.taker_id = own.taker_id and 'expected_' || kicks.event = own.quantity
    left join fit as offsets
        on
            kicks.population = offsets.population
            and 'centre_offset[' || kicks.zone_source || ']' = offsets.quantity
)

select
    task,
    population,
    'spotkick' as predictor,
    kick_id as case_id,
    event,
    happened,
    weight / sum(weight) over (partition by kick_id) as probability
from weights
