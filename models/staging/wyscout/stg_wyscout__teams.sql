with entries as (
    select unnest(document, max_depth := 2)
    from {{ ref('base_wyscout__names') }}
    where source_file = 'wyscout/teams.json'
)

select distinct on (wyid)
    wyid as source_team_id,
    {{ unescaped('name') }} as team
from entries
order by all
