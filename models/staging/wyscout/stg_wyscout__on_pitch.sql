with replayed as (
    {{ replay_lineups(ref('stg_wyscout__kicks'), ref('stg_wyscout__lineup_changes')) }}
),

players as (
    select * from {{ ref('stg_wyscout__players') }}
)

select
    replayed.source,
    replayed.source_file,
    replayed.source_row,
    replayed.source_player_id,
    players.player_name,
    players.player_full_name,
    players.is_keeper
from replayed
left join players on replayed.source_player_id = players.source_player_id
