with accounts as (
    select
        records.kick_id,
        records.match_id,
        kicks.node,
        kicks.kick_number,
        kicks.minute,
        kicks.kick_type = 'shootout' as is_shootout,
        (kicks.outcome is not distinct from 'retaken') as is_retaken,
        -- The fullest account of a match gives its order.
        (-sum(is_shootout::integer) over own, -count(*) over own, records.source_rank) as fullness,
        count(*) over own = count(*) over (partition by records.match_id, is_retaken) as is_alone
    from {{ ref('int_kick_records') }} as records
    inner join {{ ref('int_rows') }} as kicks on records.node = kicks.node
    where records.duplicate_of is null and records.match_id is not null
    window own as (partition by records.match_id, is_retaken, records.source)
),

placed as (
    select
        *,
        bool_or(is_shootout) over same_kick as is_in_shootout,
        min(minute) over same_kick as known_minute,
        match_id = arg_min(match_id, node) over same_kick as is_in_first_match
    from accounts
    window same_kick as (partition by kick_id)
),

best_placed as (
    select * from placed
    where is_in_first_match
    qualify row_number() over (partition by kick_id order by fullness) = 1
)

select
    kick_id,
    match_id,
    node,
    row_number() over (
        partition by match_id, is_retaken
        order by
            not is_alone and is_in_shootout,
            if(is_alone or is_in_shootout, null, known_minute),
            fullness,
            kick_number
    ) as kick_number
from best_placed
