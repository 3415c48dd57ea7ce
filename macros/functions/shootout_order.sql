{#
  Our side from best taker to worst against their keeper. Our keeper goes last unless he has a real
  record: the selection model reads his never being chosen as no evidence, and so overrates him.
#}
{% macro shootout_order_function() %}
{% set kicks_to_rank_a_keeper = 10 %}
create or replace macro shootout_order(
    our_takers, our_keeper, their_keeper, model := null, population := null, level := 0.95
) as table
with
{% call checked_arguments({
    "our_takers": "varchar[]", "our_keeper": "varchar", "their_keeper": "varchar",
    "model": "varchar", "population": "varchar", "level": "double"
}) %}
    {{ refuse_unless_side("our_takers") }}
    {{ refuse_unless_among("model", ["conversion", "selection"], optional=true) }}
{% endcall %},

{{ identified_players(singles=["our_keeper", "their_keeper"], lists=["our_takers"]) }},

{{ shootout_fit() }},

{{ taker_and_keeper_effects() }},

{{ starting_sides() }},

{{ kick_records("starters") }},

-- The selection fit may have seen only some of a player's kicks.
evidence as (
    select
        records.player_id,
        case fit.model
            when 'selection' then coalesce(footballers.n_kicks, 0) else records.kicks_taken
        end as kicks_in_fit
    from records
    left join footballer_rankings as footballers on records.player_id = footballers.player_id
    cross join fit
),

chances as (
    select
        starters.player_id,
        kicks_in_fit,
        shot.is_fitted,
        shot.draw,
        not starters.in_goal or kicks_in_fit >= {{ kicks_to_rank_a_keeper }} as on_merit,
        {{ chance_from(goal_log_odds("shot.log_odds", "stop.log_odds", "shootout")) }} as chance,
        row_number() over (
            partition by shot.draw order by on_merit desc, shot.log_odds desc, starters.player_id
        ) as true_rank
    from starters
    semi join starters_checked using (side)
    inner join evidence on starters.player_id = evidence.player_id
    inner join effects as shot on starters.player_id = shot.player_id and shot.effect = 'taker'
    inner join effects as stop on shot.draw = stop.draw and stop.effect = 'keeper'
    inner join identified as facing
        on stop.player_id = facing.player_id and facing.part = 'their_keeper'
    inner join fit_draws on shot.draw = fit_draws.draw
    where starters.side = 'ours'
),

ranked as (
    select
        player_id,
        kicks_in_fit,
        is_fitted,
        on_merit,
        {{ mean_and_interval("chance") }},
        avg((true_rank <= 5)::double) filter (where on_merit) as prob_top_five,
        row_number() over (order by on_merit desc, estimate desc, player_id) as rank
    from chances cross join asked
    group by player_id, kicks_in_fit, is_fitted, on_merit
),

against_fifth as (
    select own.player_id, avg((own.chance > fifth.chance)::double) as prob_better_than_fifth
    from chances as own
    inner join chances as fifth on own.draw = fifth.draw and own.player_id != fifth.player_id
    semi join ranked on fifth.player_id = ranked.player_id and ranked.rank = 5
    where own.on_merit
    group by own.player_id
)

select
    rank,
    player_id,
    (select min(player_name) from identified where player_id = ranked.player_id) as player_name,
    estimate,
    lower,
    upper,
    prob_top_five,
    prob_better_than_fifth,
    coalesce(
        greatest(prob_better_than_fifth, 1 - prob_better_than_fifth) < {{ sure_enough() }}, false
    ) as is_level_with_fifth,
    kicks_in_fit,
    case
        when not is_fitted then 'no record'
        when kicks_in_fit = 0 then 'extrapolated'
        else 'own kicks'
    end as basis,
    fit.model,
    fit.population,
    {{ read_as_column() }}
from ranked left join against_fifth using (player_id) cross join fit
order by rank
{% endmacro %}
