with kicks as (
    {{ coded_kicks('whoscored') }}
),

players as (
    select * from {{ ref('stg_whoscored__players') }}
),

squads as (
    select * from {{ ref('stg_whoscored__appearances') }}
)

select
    kicks.*,
    coalesce(takers.player_name, known_takers.player_name) as taker_name,
    coalesce(keepers.player_name, known_keepers.player_name) as keeper_name,
    takers.position as taker_position
from kicks
left join players as known_takers on kicks.source_taker_id = known_takers.source_player_id
left join players as known_keepers on kicks.source_keeper_id = known_keepers.source_player_id
left join squads as takers
    on
        kicks.source_match_id = takers.source_match_id
        and kicks.source_taker_id = takers.source_player_id
left join squads as keepers
    on
        kicks.source_match_id = keepers.source_match_id
        and kicks.source_keeper_id = keepers.source_player_id
