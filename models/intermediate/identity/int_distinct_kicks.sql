select
    *,
    source_file || '#' || source_row as kick_id,
    source || ':' || source_match_id as match_id,
    concat_ws(':', provider, population) || ':' || coalesce(source_taker_id, taker_name) as taker_id,
    concat_ws(':', provider, population) || ':' || coalesce(source_keeper_id, keeper_name)
        as keeper_id,
    if(shot_zone is not null, source, null) as zone_source
from {{ ref('int_source_kicks') }}
