with kicks as (
    select
        population,
        fold,
        taker_id,
        keeper_id,
        modelled_kick_type as kick_type,
        is_goal as success
    from {{ ref('int_fit_kicks') }}
    where is_scored
)

select * from kicks
union all
-- The published form, which the backtest compares with, has no term for the kick type.
select * replace ('past_published' as fold, 'in_play' as kick_type)
from kicks
where fold = 'past'
