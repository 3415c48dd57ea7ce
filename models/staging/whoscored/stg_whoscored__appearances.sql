with seen as (
    {{ seen_in_coded_events('whoscored') }}
)

select
    lineups.source_match_id,
    lineups.source_team_id,
    lineups.team,
    lineups.opponent,
    lineups.source_player_id,
    coalesce(lineups.player_name, players.player_name) as player_name,
    if(
        coalesce(lineups.role, seen.role) = 'goalkeeper',
        'goalkeeper',
        {{ position_detail('lineups.position_code', opta_position_codes()) }}
    ) as position_detail,
    -- The squad lists a substitute as "Sub", but he has a role when he comes on.
    coalesce({{ position_of('position_detail') }}, lineups.role, seen.role, players.position)
        as position,
    lineups.shirt,
    lineups.is_captain,
    lineups.is_starter,
    lineups.earliest_birth_year,
    players.birth_year,
    seen.n_left,
    seen.n_right
from {{ ref('stg_whoscored__lineups') }} as lineups
left join {{ ref('stg_whoscored__players') }} as players
    on lineups.source_player_id = players.source_player_id
left join seen
    on
        lineups.source_match_id = seen.source_match_id
        and lineups.source_player_id = seen.source_player_id
-- Of one who stayed on the bench and whom no file names, nothing is known.
where lineups.is_starter or seen.source_player_id is not null or players.player_name is not null
qualify row_number() over (
    partition by lineups.source_match_id, lineups.source_player_id
    order by lineups.is_starter desc, lineups.player_name desc
) = 1
