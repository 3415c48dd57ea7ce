select
    *,
    kick_id as case_id,
    player_id as event,
    is_taker as happened
from {{ ref('int_choice_candidates') }}
where is_held_out
