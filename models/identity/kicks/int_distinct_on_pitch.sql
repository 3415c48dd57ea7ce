with on_pitch as (
    select * from {{ ref('stg_on_pitch') }}
),

records as (
    select * from {{ ref('int_kick_records') }}
),

source_kicks as (
    select * from {{ ref('stg_kicks') }}
),

-- One source's lineup is taken whole: mixing two would list an unlinked player twice.
lineups as (
    select
        records.kick_id,
        records.source_file,
        records.source_row,
        source_kicks.population,
        source_kicks.team
    from records
    inner join source_kicks
        on
            records.source_file = source_kicks.source_file
            and records.source_row = source_kicks.source_row
    semi join on_pitch
        on records.source_file = on_pitch.source_file and records.source_row = on_pitch.source_row
    qualify row_number() over (partition by records.kick_id order by records.node) = 1
),

players as (
    select distinct
        mentions.source,
        mentions.population,
        mentions.source_player_id,
        mentions.player_name,
        mentions.team,
        record_players.player_id
    from {{ ref('int_record_mentions') }} as mentions
    inner join {{ ref('int_record_players') }} as record_players
        on mentions.record_id = record_players.record_id
    where mentions.role = 'on_pitch'
)

select
    lineups.kick_id,
    players.player_id,
    min(on_pitch.source_player_id) as source_player_id,
    bool_or(on_pitch.is_keeper) as is_keeper
from on_pitch
inner join lineups
    on on_pitch.source_file = lineups.source_file and on_pitch.source_row = lineups.source_row
inner join players
    on
        on_pitch.source = players.source
        and lineups.population = players.population
        and on_pitch.source_player_id is not distinct from players.source_player_id
        and on_pitch.player_name is not distinct from players.player_name
        and lineups.team is not distinct from players.team
group by all
