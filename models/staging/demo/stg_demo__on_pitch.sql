{{ config(materialized='view') }}

select
    kicks.source,
    kicks.source_file,
    kicks.source_row::integer as source_row,
    players.player_id as source_player_id,
    players.player_name,
    players.player_id = kicks.own_keeper as is_keeper
from {{ ref('stg_demo__kicks') }} as kicks, unnest(string_split(kicks.on_pitch, '|')) as listed (id)
inner join {{ ref('demo_players') }} as players on listed.id = players.player_id
