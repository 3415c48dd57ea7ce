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

with matches as (
    select * from {{ ref('stg_statsbomb__matches') }}
),

events as (
    select * from {{ ref('stg_statsbomb__events') }}
),

entrances as (
    select distinct on (source_match_id, source_player_id) *
    from {{ ref('stg_statsbomb__lineup_changes') }}
    where is_on
    order by moment
),

lineup_teams as (
    select
        source_file,
        {{ match_id_in('source_file') }} as source_match_id,
        unnest(teams, max_depth := 2)
    from {{ ref('base_statsbomb__lineups') }}
),

lineup_players as (
    select
        source_file,
        source_match_id,
        team_id as source_team_id,
        unnest(lineup, max_depth := 2)
    from lineup_teams
),

listed as (
    select distinct on (source_match_id, player_id)
        *,
        player_id as source_player_id
    from lineup_players
    order by positions[1].position_id, source_file
),

-- Known from any match, since a match may have no lineups file.
people as (
    select
        player_id as source_player_id,
        max(nullif(trim(player_nickname), '')) as nickname,
        max(country.name) as nationality
    from lineup_players
    group by all
),

sides as (
    select
        source_match_id,
        source_team_id,
        max(team) as team,
        max(opponent) as opponent,
        list(source_player_id) filter (type = 23 and position_id = 1) as seen_in_goal
    from events
    group by all
),

squads as (
    select
        coalesce(entrances.source_match_id, listed.source_match_id) as source_match_id,
        coalesce(entrances.source_team_id, listed.source_team_id) as source_team_id,
        coalesce(entrances.source_player_id, listed.source_player_id) as source_player_id,
        coalesce(entrances.player_name, listed.player_name) as full_name,
        nullif(coalesce(entrances.shirt, listed.jersey_number), 0) as shirt,
        (entrances.moment = 0) is true as is_starter,
        entrances.position_id as entrance_position_id,
        listed.positions[1].position_id as first_position_id,
        listed.country.name as nationality
    from entrances
    full join listed
        on
            entrances.source_match_id = listed.source_match_id
            and entrances.source_player_id = listed.source_player_id
),

placed as (
    select
        squads.*,
        sides.team,
        sides.opponent,
        -- A substitute need not play where the player whom he replaces did.
        case
            when squads.is_starter then squads.entrance_position_id
            when squads.first_position_id is not null then squads.first_position_id
            when squads.source_player_id in sides.seen_in_goal then 1
            else squads.entrance_position_id
        end as position_id
    from squads
    inner join sides
        on
            squads.source_match_id = sides.source_match_id
            and squads.source_team_id = sides.source_team_id
)

select
    placed.source_match_id,
    placed.source_team_id,
    placed.team,
    placed.opponent,
    placed.source_player_id,
    -- Some names have their apostrophe doubled.
    replace(coalesce(people.nickname, placed.full_name), '''''', '''') as player_name,
    replace(placed.full_name, '''''', '''') as player_full_name,
    {{ position_detail('placed.position_id', position_codes) }} as position_detail,
    {{ position_of('position_detail') }} as position,
    placed.shirt,
    placed.is_starter,
    matches.left_foot_counts[placed.source_player_id] as n_left,
    matches.right_foot_counts[placed.source_player_id] as n_right,
    nullif(coalesce(placed.nationality, people.nationality), 'International') as nationality
from placed
inner join matches on placed.source_match_id = matches.source_match_id
left join people on placed.source_player_id = people.source_player_id
where placed.source_player_id is not null
