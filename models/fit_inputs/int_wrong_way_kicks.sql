with kicks as (
    select
        {{ fold_columns() }},
        taker_id,
        keeper_id,
        is_wrong_way as success
    from {{ fit_kicks_for('wrong_way') }}
    -- Where only goals were entered, dives the wrong way are too common as well.
    where is_scored and is_main and is_wrong_way is not null
)

select
    *,
    {{ kick_key() }}
from kicks
