with counted as (
    select distinct kick_id from {{ ref('int_kick_records') }}
    where duplicate_of is null
)

select * from ({{ collection_faults('counted') }})
