with future as (
    select * from {{ ref('int_lineup_kicks') }}
    where fold = 'all' and {{ is_after_split('kick_id') }}
)

{{ choice_candidates('future') }}
