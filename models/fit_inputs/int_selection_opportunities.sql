with kicks as (
    select * from {{ ref('int_lineup_kicks') }}
),

opportunities as (
    select
        kicks.population,
        kicks.fold,
        kicks.is_held_out,
        risk_sets.player_id,
        coalesce(kicks.shootout_id, kicks.kick_id) as occasion_id,
        kicks.shootout_id is not null as is_shootout,
        players.is_keeper,
        bool_or(risk_sets.is_taker) as is_taken
    from kicks
    inner join {{ ref('risk_sets') }} as risk_sets on kicks.kick_id = risk_sets.kick_id
    inner join {{ ref('players') }} as players on risk_sets.player_id = players.player_id
    group by all
)

select
    population,
    fold,
    is_held_out,
    player_id,
    is_shootout,
    is_keeper,
    count(*) as n_opportunities,
    count(*) filter (where is_taken) as n_taken
from opportunities
group by all
