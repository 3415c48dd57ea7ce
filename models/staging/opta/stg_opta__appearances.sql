with matches as (
    select * from {{ ref('stg_opta__matches') }}
),

players as (
    select * from {{ ref('stg_opta__players') }}
),

formations as (
    select * from {{ ref('opta_formations') }}
),

events as (
    select
        source_match_id,
        teams,
        unnest(events, recursive := true)
    from matches
),

lineups as (
    select * from events
    where type = {{ event_type('lineup') }}
    qualify row_number() over (
        partition by source_match_id, source_team_id order by moment desc
    ) = 1
),

listed as (
    select
        source_match_id,
        source_team_id,
        teams[if(source_team_id = teams[1].id, 1, 2)].name as team,
        teams[if(source_team_id = teams[1].id, 2, 1)].name as opponent,
        try_cast({{ qualifier_value('formation') }} as integer) as formation,
        {{ qualifier_value('captain') }} as captain_id,
        -- Some MA3 files name the captain by his id in F24.
        captain_id in {{ qualifier_list('players') }} as has_captain,
        unnest({{ qualifier_list('players') }}) as source_player_id,
        unnest({{ qualifier_list('role') }}) as role_number,
        try_cast(unnest({{ qualifier_list('shirts') }}) as integer) as shirt,
        try_cast(unnest({{ qualifier_list('slots') }}) as integer) as slot
    from lineups
),

placed as (
    select
        listed.*,
        {{ opta_role('listed.role_number') }} as role,
        string_split(formations.positions, ' ')[listed.slot] as position_code
    from listed
    left join formations on listed.formation = formations.formation
    where listed.source_player_id != ''
),

seen as (
    {{ seen_in_coded_events('opta') }}
)

select
    placed.source_match_id,
    placed.source_team_id,
    placed.team,
    placed.opponent,
    placed.source_player_id,
    players.player_name,
    players.player_full_name,
    if(
        coalesce(placed.role, seen.role, players.position) = 'goalkeeper',
        'goalkeeper',
        {{ position_detail('placed.position_code', opta_position_codes()) }}
    ) as position_detail,
    coalesce({{ position_of('position_detail') }}, placed.role, seen.role, players.position)
        as position,
    nullif(placed.shirt, 0) as shirt,
    if(placed.has_captain, placed.source_player_id = placed.captain_id, null) as is_captain,
    coalesce(placed.slot > 0, placed.role is not null) as is_starter,
    seen.n_left,
    seen.n_right,
    players.stated_foot,
    players.nationality,
    players.birth_year
from placed
left join players on placed.source_player_id = players.source_player_id
left join seen
    on
        placed.source_match_id = seen.source_match_id
        and placed.source_player_id = seen.source_player_id
-- Of one who stayed on the bench and whom no file names, nothing is known.
where is_starter or seen.source_player_id is not null or players.player_name is not null
qualify row_number() over (
    partition by placed.source_match_id, placed.source_player_id order by is_starter desc
) = 1
