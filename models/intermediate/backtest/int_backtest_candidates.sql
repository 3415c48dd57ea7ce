with future as (
    select * from {{ ref('int_lineup_kicks') }}
    where fold = 'all' and {{ is_after_split() }}
)

{{ choice_candidates('future') }}
