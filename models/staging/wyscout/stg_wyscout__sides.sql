with listed as (
    select
        source_file,
        unnest(document, max_depth := 2)
    from {{ ref('base_wyscout__matches') }}
)

select distinct on (source_match_id, source_team_id)
    source_file,
    wyid as source_match_id,
    entry.key as source_team_id,
    try_cast(left(dateutc, 10) as date) as match_date,
    coalesce(duration != 'Regular', false) as has_extra_time,
    entry.value.side = 'home' as is_home,
    entry.value.formation.lineup as starters,
    entry.value.formation.bench,
    try_cast(
        entry.value.formation.substitutions
        as struct("playerIn" varchar, "playerOut" varchar, minute integer)[]
    ) as substitutions
from listed, unnest(map_entries(teamsdata)) as unnested (entry)
order by source_file
