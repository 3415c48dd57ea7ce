with estimates as (
    {{ rows_of_all_fits('estimate') }}
)

select
    model,
    population,
    replace(quantity, '_effect', '') as effect,
    label as player_id,
    draws
from estimates
-- The fits' order is kept: by player within each effect, so a look-up reads little.
where ends_with(quantity, '_effect') and draws is not null
