with kicks as (
    select * from {{ ref('kicks') }}
),

on_pitch as (
    select * from {{ ref('stg_on_pitch') }}
),

-- One source's lineup is taken whole: mixing two would list an unlinked player twice.
lineups as (
    select
        records.kick_id,
        named.*
    from {{ ref('int_kick_records') }} as records
    inner join {{ ref('int_rows') }} as named on records.node = named.node
    semi join on_pitch
        on records.source_file = on_pitch.source_file and records.source_row = on_pitch.source_row
    where records.duplicate_of is null and named.outcome is distinct from 'retaken'
    qualify row_number() over (partition by records.kick_id order by records.node) = 1
),

players as (
    select distinct
        source,
        population,
        source_player_id,
        player_name,
        team,
        player_id
    from {{ ref('int_identified_mentions') }}
    where role = 'on_pitch'
),

members as (
    select
        lineups.kick_id,
        players.player_id,
        on_pitch.source_player_id,
        on_pitch.is_keeper,
        true as is_listed
    from on_pitch
    inner join lineups
        on on_pitch.source_file = lineups.source_file and on_pitch.source_row = lineups.source_row
    inner join players
        on
            on_pitch.source = players.source
            and lineups.population = players.population
            and on_pitch.source_player_id is not distinct from players.source_player_id
            and on_pitch.player_name is not distinct from players.player_name
            and lineups.team_spelling is not distinct from players.team
    union all
    -- Whoever took the kick was on the pitch, whatever the lineup says.
    select
        kicks.kick_id,
        kicks.taker_id as player_id,
        kicks.source_taker_id as source_player_id,
        false as is_keeper,
        false as is_listed
    from kicks
    semi join lineups on kicks.kick_id = lineups.kick_id
    where kicks.taker_id is not null
)

select
    members.kick_id,
    members.player_id,
    arg_min_null(members.source_player_id, (not members.is_listed, members.source_player_id))
        as source_player_id,
    coalesce(members.player_id = kicks.taker_id, false) as is_taker,
    bool_or(members.is_keeper) as is_keeper,
    bool_or(members.is_listed) as is_listed
from members
inner join kicks on members.kick_id = kicks.kick_id
group by members.kick_id, members.player_id, kicks.taker_id
order by members.kick_id, members.player_id
