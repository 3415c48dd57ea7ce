select
    *,
    kick_id as case_id,
    'wrong_way' as event,
    success as happened
from {{ ref('int_wrong_way_kicks') }}
where is_held_out
