select
    kick_type,
    round::integer as from_round,
    standard_gap::integer as standard_gap,
    player_id::varchar as player_id,
    term,
    value
from {{ ref('kick_term_values') }}
order by all
