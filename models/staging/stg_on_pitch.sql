with staged as (
    select
        null::varchar as source,
        null::varchar as source_file,
        null::integer as source_row,
        null::varchar as source_player_id,
        null::varchar as player_name,
        null::varchar as player_full_name,
        null::boolean as is_keeper
    where false
    {% for source in kick_sources() %}
        union all by name
        select * from {{ ref('stg_' ~ source ~ '__on_pitch') }}
    {% endfor %}
)

select
    source,
    source_file,
    source_row::integer as source_row,
    source_player_id,
    player_name,
    player_full_name,
    coalesce(is_keeper, false) as is_keeper
from staged
