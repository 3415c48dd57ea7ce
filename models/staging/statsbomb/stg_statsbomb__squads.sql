with events as (
    select * from {{ ref('stg_statsbomb__events') }}
),

lineup_files as (
    select
        {{ match_id_in('source_file') }} as source_match_id,
        unnest(players, max_depth := 2)
    from {{ ref('base_statsbomb__lineups') }}
),

starting_elevens as (
    select
        source_match_id,
        source_team_id,
        unnest(lineup) as starter
    from events
    where type = 35
),

entrances as (
    select
        source_match_id,
        source_team_id,
        starter.player.id::varchar as source_player_id,
        starter.player.name as player_name,
        0 as moment,
        starter.position.id as position_id
    from starting_elevens
    union all
    -- The position on a substitution is that of the player who leaves.
    select
        source_match_id,
        source_team_id,
        replacement_id as source_player_id,
        replacement_name as player_name,
        moment,
        position_id
    from events
    where type = 19
),

nicknames as (
    select
        player_id::varchar as source_player_id,
        max(nullif(trim(player_nickname), '')) as nickname
    from lineup_files
    group by all
),

-- A keeper who comes on after a red card replaces an outfield player.
first_positions as (
    select
        source_match_id,
        player_id::varchar as source_player_id,
        min(positions[1].position_id) as position_id
    from lineup_files
    group by all
),

seen_in_goal as (
    select distinct
        source_match_id,
        source_player_id
    from events
    where type = 23 and position_id = 1
)

select
    entrances.source_match_id,
    entrances.source_team_id,
    entrances.source_player_id,
    entrances.moment as entrance_moment,
    -- Some names have their apostrophe doubled.
    replace(coalesce(nicknames.nickname, entrances.player_name), '''''', '''') as player_name,
    replace(entrances.player_name, '''''', '''') as player_full_name,
    case
        when entrances.moment = 0 then entrances.position_id = 1
        when first_positions.position_id is not null then first_positions.position_id = 1
        else entrances.position_id = 1 or seen_in_goal.source_player_id is not null
    end as is_keeper
from entrances
left join nicknames on entrances.source_player_id = nicknames.source_player_id
left join first_positions
    on
        entrances.source_match_id = first_positions.source_match_id
        and entrances.source_player_id = first_positions.source_player_id
left join seen_in_goal
    on
        entrances.source_match_id = seen_in_goal.source_match_id
        and entrances.source_player_id = seen_in_goal.source_player_id
qualify row_number() over (
    partition by entrances.source_match_id, entrances.source_player_id order by entrances.moment
) = 1
