with kicks as (
    select * from {{ ref('int_lineup_kicks') }}
),

opportunities as (
    select
        kicks.population,
        kicks.fold,
        risk_sets.player_id,
        coalesce(kicks.shootout_id, kicks.kick_id) as occasion_id,
        kicks.shootout_id is not null as is_shootout,
        bool_or(risk_sets.is_keeper) as is_keeper,
        bool_or(risk_sets.is_taker) as is_taken
    from kicks
    inner join {{ ref('risk_sets') }} as risk_sets on kicks.kick_id = risk_sets.kick_id
    group by all
)

select
    population,
    fold,
    player_id,
    is_shootout,
    is_keeper,
    count(*) as n_opportunities,
    count(*) filter (where is_taken) as n_taken
from opportunities
group by all
