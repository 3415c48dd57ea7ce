{#
  Our side, or whole squad, from best taker to worst against their keeper. Each is compared in the
  same round, and then given his chance in the round that he would take.
#}
{% macro shootout_order_function() %}
{{ function_head("shootout_order", {
    "our_takers": 26, "our_keeper": "player", "their_keeper": "player",
    "model := null": ["conversion"], "population := null": "varchar", "level := 0.95": "level",
    "our_standard := null": standards(), "their_standard := null": standards()
}) }}

fit as materialized (from steps.fit('conversion', {{ the("scope.population") }})),

effects as materialized (from steps.shootout_effects('identified', 'fit')),

starters as (from steps.starters('identified')),

sides as materialized (from steps.standards('starters', 'asked')),

evidence as (
    select
        k.taker_id as player_id,
        count(*) as kicks_in_fit,
        count(*) filter (where k.kick_type = 'training') as training_kicks,
        count(*) filter (where k.kick_type = 'in_play') as kicks_in_play
    from {{ counted_kicks(ref("kicks")) }} as k
    semi join starters on k.taker_id = starters.player_id
    group by k.taker_id
),

duels as (
    select
        starters.player_id,
        levels.*,
        shot.log_odds + stop.log_odds as duel,
        row_number() over (partition by shot.draw order by shot.log_odds desc, starters.player_id)
            as true_rank,
        {{ chance_from("by_round[2] + duel") }} as chance
    from starters
    inner join effects as shot on starters.player_id = shot.player_id and shot.effect = 'taker'
    inner join effects as stop on shot.draw = stop.draw and stop.effect = 'keeper'
    inner join identified as facing
        on stop.player_id = facing.player_id and facing.part = 'their_keeper'
    inner join steps.levels('fit', 'shootout', [{{ the("sides.gap") }}]) as levels
        on shot.draw = levels.draw
    where starters.side = 'ours'
),

-- A keeper goes last unless his side has chosen him in play. Only he comes after an empty place.
choices as (
    select
        player_id,
        case
            when {{ is_unnamed("player_id") }} then 1
            when bool_or(part = 'our_keeper') and coalesce(
                max(case when training_kicks > 0 then kicks_in_play else experience end), 0
            ) = 0 then 2
            else 0
        end as held_back,
        -- Worth less than can be measured, so it only settles what match records leave level.
        case any_value(position) when 'forward' then 1 when 'defender' then -1 else 0 end
        * {{ smallest_gain() }} / 2 * (coalesce(max(training_kicks), 0) = 0)::integer as nudge
    from identified
    left join {{ ref("player_counts") }} using (player_id)
    left join evidence using (player_id)
    group by player_id
),

merits as (
    select
        player_id,
        avg(chance) as estimate_like_for_like,
        avg((true_rank <= 5)::double) as prob_top_five,
        row_number() over (order by held_back, estimate_like_for_like + nudge desc, player_id) as rank
    from duels inner join choices using (player_id)
    group by player_id, held_back, nudge
),

in_round as (
    select merits.*, {{ chance_from("by_round[least(merits.rank, 6)] + duel") }} as round_chance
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
    {{ the("scope.read_as") }} as read_as,
    estimate_like_for_like,
    sides.of_ours as our_standard,
    sides.of_theirs as their_standard,
    coalesce(evidence.training_kicks, 0) as training_kicks,
    coalesce(weights.training_weight, 0) as training_weight
from ranked
inner join listed using (player_id)
left join evidence using (player_id)
left join against_fifth using (player_id)
left join (select r.player_id, r.training_weight from {{ ref("taker_rankings") }} as r) as weights
    using (player_id)
cross join fit
cross join sides
order by rank
{% endmacro %}
