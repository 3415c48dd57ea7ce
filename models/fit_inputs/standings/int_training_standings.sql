with results as (
    {{ read_results([ref('finished_training')]) }}
)

select
    population,
    fold,
    split_part(quantity, '_', 1) as role,
    label as player_id,
    any_value(results.mean) filter (where ends_with(quantity, '_standing')) as mean,
    any_value(results.sd) filter (where ends_with(quantity, '_standing')) as sd,
    any_value(results.mean) filter (where ends_with(quantity, '_weight')) as record_weight
from results
where regexp_matches(quantity, '_(standing|record_weight)$')
group by population, fold, role, label
