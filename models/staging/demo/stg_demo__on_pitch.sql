with lineups as (
    select
        source,
        source_file,
        source_row,
        own_keeper,
        unnest(string_split(on_pitch, '|')) as source_player_id
    from {{ ref('stg_demo__kicks') }}
),

demo_players as (
    select * from {{ ref('demo_players') }}
)

select
    lineups.source,
    lineups.source_file,
    lineups.source_row,
    lineups.source_player_id,
    demo_players.player_name,
    lineups.source_player_id = lineups.own_keeper as is_keeper
from lineups
inner join demo_players on lineups.source_player_id = demo_players.player_id
