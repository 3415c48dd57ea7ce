{#
    Who could have stepped up at each of `kicks`: its risk set, less those who have already kicked
    in that shootout. `kicks` has population, fold, kick_id, taker_id, shootout_id and
    team_kick_number.
#}
{% macro choice_candidates(kicks) -%}
    select
        kicks.population,
        kicks.fold,
        kicks.kick_id,
        case
            when kicks.shootout_id is null then 'in_play'
            when kicks.team_kick_number = 5 then 'fifth_slot'
            else 'shootout'
        end as slot,
        risk_sets.player_id,
        players.is_keeper,
        risk_sets.is_taker
    from {{ kicks }} as kicks
    inner join {{ ref('risk_sets') }} as risk_sets on kicks.kick_id = risk_sets.kick_id
    inner join {{ ref('players') }} as players on risk_sets.player_id = players.player_id
    anti join {{ kicks }} as earlier
        on
            kicks.fold = earlier.fold
            and kicks.shootout_id = earlier.shootout_id
            and risk_sets.player_id = earlier.taker_id
            and kicks.team_kick_number > earlier.team_kick_number
{%- endmacro %}
