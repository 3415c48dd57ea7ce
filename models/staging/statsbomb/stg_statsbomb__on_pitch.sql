with kicks as (
    select
        *,
        source_row as moment
    from {{ ref('stg_statsbomb__kicks') }}
),

events as (
    select * from {{ ref('stg_statsbomb__events') }}
),

squads as (
    select * from {{ ref('stg_statsbomb__squads') }}
),

changes as (
    select
        source_match_id,
        source_team_id,
        source_player_id,
        entrance_moment as moment,
        true as is_on
    from squads
    union all
    -- A player who is off for treatment still counts as on.
    select
        source_match_id,
        source_team_id,
        source_player_id,
        moment,
        false as is_on
    from events
    where type = 19 or leaves_for_good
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
    squads.player_full_name,
    squads.is_keeper
from replayed
left join squads
    on
        replayed.source_match_id = squads.source_match_id
        and replayed.source_player_id = squads.source_player_id
