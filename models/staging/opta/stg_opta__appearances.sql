with players as (
    select * from {{ ref('stg_opta__players') }}
),

placed as (
    {{ lineups_in_events(ref('stg_opta__matches')) }}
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
    placed.shirt,
    placed.is_captain,
    placed.is_starter,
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
where placed.is_starter or seen.source_player_id is not null or players.player_name is not null
qualify row_number() over (
    partition by placed.source_match_id, placed.source_player_id order by placed.is_starter desc
) = 1
