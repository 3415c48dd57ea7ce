select
    kicks.kick_id,
    concat_ws(
        ':', kicks.provider, kicks.population,
        coalesce(on_pitch.source_player_id, on_pitch.player_name)
    ) as player_id,
    on_pitch.source_player_id,
    on_pitch.player_name,
    on_pitch.is_keeper
from {{ ref('int_source_on_pitch') }} as on_pitch
inner join {{ ref('int_distinct_kicks') }} as kicks
    on on_pitch.source_file = kicks.source_file and on_pitch.source_row = kicks.source_row
