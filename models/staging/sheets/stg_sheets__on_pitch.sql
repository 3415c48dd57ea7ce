{{ config(materialized='view') }}

with records as (
    select * from {{ ref('sheet_records') }}
),

sheets as (
    select
        source,
        count(taker_id) > 0 as lists_ids
    from records
    group by source
),

listed as (
    select
        source,
        source_file,
        source_row,
        own_keeper,
        unnest(list_distinct(list_append(string_split(on_pitch, '|'), own_keeper))) as player
    from records
    where on_pitch != ''
)

select
    listed.source,
    listed.source_file,
    listed.source_row,
    case when sheets.lists_ids then listed.player end as source_player_id,
    case when not sheets.lists_ids then listed.player end as player_name,
    (listed.player = listed.own_keeper) is true as is_keeper
from listed
inner join sheets on listed.source = sheets.source
