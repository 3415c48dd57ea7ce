with kicks as (
    select * from {{ ref('int_lineup_kicks') }}
)

select
    {{ fold_columns('kicks') }},
    -- Numbered by what happened, as a row added to a sheet changes the ids of those below it.
    dense_rank() over (
        partition by kicks.population, kicks.fold
        order by kicks.known_on, kicks.taker_id, kicks.keeper_id, kicks.success, kicks.kick_id
    ) as choice,
    case
        when kicks.shootout_id is null then 'in_play'
        when kicks.team_kick_number = 1 then 'first_slot'
        when kicks.team_kick_number = 5 then 'fifth_slot'
        else 'shootout'
    end as slot,
    risk_sets.player_id,
    players.is_keeper,
    risk_sets.is_taker,
    features.* exclude (features.kick_id, features.player_id, features.slot_kicks),
    coalesce(features.slot_kicks[kicks.team_kick_number], 0) as same_slot
from kicks
inner join {{ ref('risk_sets') }} as risk_sets on kicks.kick_id = risk_sets.kick_id
inner join {{ ref('players') }} as players on risk_sets.player_id = players.player_id
inner join {{ ref('int_choice_features') }} as features
    on kicks.kick_id = features.kick_id and risk_sets.player_id = features.player_id
anti join kicks as earlier
    on
        kicks.fold = earlier.fold
        and kicks.shootout_id = earlier.shootout_id
        and risk_sets.player_id = earlier.taker_id
        and kicks.team_kick_number > earlier.team_kick_number
