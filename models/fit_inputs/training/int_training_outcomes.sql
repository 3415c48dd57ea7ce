with kicks as (
    select
        population,
        fold,
        kick_id,
        squad,
        day,
        taker_id,
        keeper_id,
        is_goal as success
    from {{ ref('int_training_kicks') }}
    where is_scored
)

select
    *,
    {{ kick_key() }}
from kicks
