with kicks as (
    select
        *,
        source_row as moment
    from {{ ref('stg_whoscored__kicks') }}
),

matches as (
    select * from {{ ref('stg_whoscored__matches') }}
),

events as (
    select
        source_match_id,
        unnest(events, recursive := true)
    from matches
),

sides as (
    select
        source_match_id,
        unnest([home, away]) as side
    from matches
),

listed_players as (
    select
        source_match_id,
        side.teamid::varchar as source_team_id,
        unnest(side.players) as player
    from sides
),

-- The squad lists a substitute's position as "Sub"; PlayerPosition (44) on his entry has the role.
substitute_keepers as (
    select distinct
        source_match_id,
        source_player_id
    from events
    where type = 19 and qualifier_values[list_position(qualifiers, 44)] = 'Goalkeeper'
),

squads as (
    select
        listed_players.source_match_id,
        listed_players.player.playerid::varchar as source_player_id,
        max(listed_players.player.name) as player_name,
        bool_or(
            listed_players.player.position = 'GK' or substitute_keepers.source_player_id is not null
        ) as is_keeper
    from listed_players
    left join substitute_keepers
        on
            listed_players.source_match_id = substitute_keepers.source_match_id
            and listed_players.player.playerid::varchar = substitute_keepers.source_player_id
    group by all
),

changes as (
    select
        source_match_id,
        source_team_id,
        player.playerid::varchar as source_player_id,
        0 as moment,
        true as is_on
    from listed_players
    where player.isfirsteleven
    union all
    select
        source_match_id,
        source_team_id,
        source_player_id,
        moment,
        type = 19 as is_on
    from events
    -- Substituted off (18) or on (19); shown a second yellow (32) or a red card (33).
    where type in (18, 19) or card in (32, 33)
),

replayed as (
    {{ replay_lineups('kicks', 'changes') }}
)

select
    replayed.source,
    replayed.source_file,
    replayed.source_row,
    replayed.source_player_id,
    squads.player_name,
    squads.is_keeper
from replayed
left join squads
    on
        replayed.source_match_id = squads.source_match_id
        and replayed.source_player_id = squads.source_player_id
