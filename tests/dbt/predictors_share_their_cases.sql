-- Log losses can be compared only if every predictor gave a chance to every event of every case.
with predictors as (
    select
        task,
        population,
        predictor,
        count(*) as n_events,
        count(*) filter (where probability between 0 and 1) as n_chances,
        bit_xor(hash(case_id, event, happened)) as fingerprint
    from {{ ref('int_scored_predictions') }}
    group by task, population, predictor
)

select
    task,
    population
from predictors
group by task, population
having
    min(fingerprint) != max(fingerprint)
    or min(n_events) != max(n_events)
    or bool_or(n_chances < n_events)
