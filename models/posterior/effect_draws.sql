-- Columns are qualified, or inside a function they would clash with its arguments.
select
    results.model,
    results.population,
    replace(results.quantity, '_effect', '') as effect,
    results.label as player_id,
    results.draws
from {{ ref('int_fit_results') }} as results
-- The fits' order is kept: by player within each effect, so a look-up reads little.
where
    results.kind = 'estimate'
    and ends_with(results.quantity, '_effect')
    and results.draws is not null
    and results.label is not null
