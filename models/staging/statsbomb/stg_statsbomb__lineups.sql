{% set position_codes = {
    'goalkeeper': [1],
    'centre_back': [3, 4, 5],
    'full_back': [2, 6, 7, 8],
    'defensive_midfielder': [9, 10, 11],
    'central_midfielder': [13, 14, 15],
    'wide_midfielder': [12, 16],
    'attacking_midfielder': [18, 19, 20],
    'winger': [17, 21],
    'striker': [22, 23, 24, 25],
} %}

with events as (
    select * from {{ ref('stg_statsbomb__events') }}
),

entrances as (
    select
        source_match_id,
        source_team_id,
        starter.player.id::varchar as source_player_id,
        starter.player.name as player_name,
        starter.position.id as position_id,
        starter.jersey_number as shirt,
        true as is_starter
    from events, unnest(lineup) as unnested (starter)
    where type = 35
    union all by name
    select
        source_match_id,
        source_team_id,
        player_on as source_player_id,
        name_on as player_name,
        -- That of the player who leaves.
        position_id
    from events
    where type = 19
),

listed as (
    select distinct on (source_match_id, source_player_id)
        {{ match_id_in('source_file') }} as source_match_id,
        side.team_id as source_team_id,
        player.player_id as source_player_id,
        player
    from {{ ref('base_statsbomb__lineups') }},
        unnest(document) as sides (side),
        unnest(side.lineup) as players (player)
    order by player.positions[1].position_id, source_file
),

sides as (
    select
        source_match_id,
        source_team_id,
        list(source_player_id) filter (type = 23 and position_id = 1) as seen_in_goal
    from events
    group by all
),

squads as (
    select
        coalesce(entrances.source_match_id, listed.source_match_id) as source_match_id,
        coalesce(entrances.source_team_id, listed.source_team_id) as source_team_id,
        coalesce(entrances.source_player_id, listed.source_player_id) as source_player_id,
        {{ with_single_apostrophes('coalesce(entrances.player_name, listed.player.player_name)') }}
            as player_full_name,
        coalesce(entrances.shirt, listed.player.jersey_number) as shirt,
        entrances.is_starter is true as is_starter,
        if(entrances.is_starter, entrances.position_id, listed.player.positions[1].position_id)
            as stated_position_id,
        entrances.position_id as entrance_position_id,
        nullif(listed.player.country.name, 'International') as nationality
    from entrances
    full join listed
        on
            entrances.source_match_id = listed.source_match_id
            and entrances.source_player_id = listed.source_player_id
)

select
    matches.source,
    squads.*,
    coalesce(players.nickname, squads.player_full_name) as player_name,
    -- A substitute need not play where the player whom he replaces did.
    coalesce(
        squads.stated_position_id,
        if(squads.source_player_id in sides.seen_in_goal, 1, squads.entrance_position_id)
    ) as position_id,
    {{ position_detail('position_id', position_codes) }} as position_detail,
    matches.left_foot_counts[squads.source_player_id] as n_left,
    matches.right_foot_counts[squads.source_player_id] as n_right
from squads
inner join sides
    on
        squads.source_match_id = sides.source_match_id
        and squads.source_team_id = sides.source_team_id
inner join {{ ref('stg_statsbomb__matches') }} as matches
    on squads.source_match_id = matches.source_match_id
left join {{ ref('stg_statsbomb__players') }} as players
    on squads.source_player_id = players.source_player_id
where squads.source_player_id is not null
