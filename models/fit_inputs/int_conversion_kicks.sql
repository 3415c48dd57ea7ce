select
    {{ fold_columns() }},
    modelled_kick_type as kick_type,
    taker_id,
    keeper_id,
    is_goal as success
from {{ fit_kicks_for('goal') }}
where is_scored
