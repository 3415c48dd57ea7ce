with kicks as (
    {{ coded_kicks('opta') }}
),

players as (
    select * from {{ ref('stg_opta__players') }}
),

squads as (
    select * from {{ ref('stg_opta__appearances') }}
)

select
    kicks.*,
    takers.player_name as taker_name,
    keepers.player_name as keeper_name,
    takers.player_full_name as taker_full_name,
    keepers.player_full_name as keeper_full_name,
    coalesce(squads.position, takers.position) as taker_position,
    takers.nationality as taker_nationality
from kicks
left join players as takers on kicks.source_taker_id = takers.source_player_id
left join players as keepers on kicks.source_keeper_id = keepers.source_player_id
left join squads
    on
        kicks.source_match_id = squads.source_match_id
        and kicks.source_taker_id = squads.source_player_id
