{#
  Our side from best taker to worst against their keeper. Each is compared in the same round, and
  then given his chance in the round that he would take.
#}
{% macro shootout_order_function() %}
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

-- The selection fit sees only kicks with a lineup.
evidence as (
    select starters.player_id, count(k.kick_id) as kicks_in_fit
    from starters
    cross join fit
    left join {{ counted_kicks(ref("kicks")) }} as k on starters.player_id = k.taker_id
    left join {{ ref("risk_sets") }} as r on k.kick_id = r.kick_id and r.is_taker
    where starters.side = 'ours' and (fit.model = 'conversion' or r.is_taker)
    group by starters.player_id
),

duels as (
    select
        starters.player_id,
        fit_draws.*,
        shot.log_odds as taker_effect,
        stop.log_odds as keeper_effect,
        row_number() over (partition by shot.draw order by shot.log_odds desc, starters.player_id)
            as true_rank,
        {{ chance_from(goal_log_odds("taker_effect", "keeper_effect", "shootout")) }} as chance
    from starters
    semi join starters_checked using (side)
    inner join effects as shot on starters.player_id = shot.player_id and shot.effect = 'taker'
    inner join effects as stop on shot.draw = stop.draw and stop.effect = 'keeper'
    inner join identified as facing
        on stop.player_id = facing.player_id and facing.part = 'their_keeper'
    inner join fit_draws on shot.draw = fit_draws.draw
    where starters.side = 'ours'
),

-- An empty place is nobody to choose: only the keeper, who kicks when all have, comes after it.
choices as (
    select
        player_id,
        case
            when regexp_full_match(player_id, 'new:Unnamed \d+') then 1
            when bool_or(part = 'our_keeper') and exists (
                select * from starters
                where side = 'ours' and regexp_full_match(starters.player_id, 'new:Unnamed \d+')
            ) then 2
            else 0
        end as held_back
    from identified
    group by player_id
),

merits as (
    select
        player_id,
        avg(chance) as estimate_like_for_like,
        avg((true_rank <= 5)::double) as prob_top_five,
        row_number() over (order by held_back, estimate_like_for_like desc, player_id) as rank
    from duels inner join choices using (player_id)
    group by player_id, held_back
),

in_round as (
    select
        merits.*,
        {{ chance_from(goal_log_odds("taker_effect", "keeper_effect", "shootout", "merits.rank")) }}
            as round_chance
    from duels inner join merits on duels.player_id = merits.player_id
),

ranked as (
    select in_round.* exclude (round_chance), {{ mean_and_interval("round_chance") }}
    from in_round cross join asked
    group by all
),

against_fifth as (
    select own.player_id, avg((own.chance > fifth.chance)::double) as prob_better_than_fifth
    from duels as own
    inner join duels as fifth on own.draw = fifth.draw and own.player_id != fifth.player_id
    semi join merits on fifth.player_id = merits.player_id and merits.rank = 5
    group by own.player_id
),

listed as (
    select player_id, min(player_name) as player_name, bool_or(is_new) as is_new
    from identified
    group by player_id
)

select
    rank,
    player_id,
    player_name,
    estimate,
    lower,
    upper,
    prob_top_five,
    prob_better_than_fifth,
    coalesce(
        greatest(prob_better_than_fifth, 1 - prob_better_than_fifth) < {{ sure_enough() }}, false
    ) as is_level_with_fifth,
    coalesce(evidence.kicks_in_fit, 0) as kicks_in_fit,
    case
        when is_new then 'no record'
        when evidence.kicks_in_fit > 0 then 'own kicks'
        else 'extrapolated'
    end as basis,
    fit.model,
    fit.population,
    {{ read_as_column() }},
    estimate_like_for_like
from ranked
inner join listed using (player_id)
left join evidence using (player_id)
left join against_fifth using (player_id)
cross join fit
order by rank
{% endmacro %}
