with at_kicks as (
    select taker_id as player_id from {{ distinct_kicks(ref('kicks')) }}
    union
    select player_id from {{ ref('risk_sets') }}
)

select
    players.population,
    'all' as fold,
    players.player_id,
    roles.experience
from {{ ref('players') }} as players
inner join {{ ref('int_roles') }} as roles
    on players.player_id = roles.player_id and roles.kick_id is null
semi join at_kicks on players.player_id = at_kicks.player_id
