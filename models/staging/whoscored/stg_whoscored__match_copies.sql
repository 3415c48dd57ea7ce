{{ config(materialized='view') }}

select
    * exclude (file_version, page_match_id),
    coalesce(page_match_id, {{ match_id_in('source_file') }}) as source_match_id,
    [
        { 'id': home.teamid::varchar, 'name': home.name },
        { 'id': away.teamid::varchar, 'name': away.name }
    ] as teams,
    true as is_home_known,
    false as is_from_table
from {{ ref('base_whoscored__matches') }}
union all by name
select
    * exclude (source, is_played),
    is_played as has_data,
    true as is_from_table
from {{ ref('stg_event_tables__matches') }}
where source = 'whoscored'
