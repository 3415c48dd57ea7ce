with results as (
    {{ read_results(ref('finished_training')) }}
)

select
    population,
    fold,
    replace(quantity, '_standing', '') as role,
    label as player_id,
    mean,
    sd
from results
where ends_with(quantity, '_standing')
