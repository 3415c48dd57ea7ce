with candidates as (
    select * from {{ ref('int_backtest_candidates') }}
),

-- `choice` scales a player's effect by the slot, and `selection` shifts it.
terms as (
    select
        options.*,
        parameters.predictor,
        case options.slot
            when 'shootout' then parameters.shootout_scale
            when 'fifth_slot' then parameters.fifth_slot_scale
        end as scale,
        if(
            options.slot = 'in_play',
            parameters.selection_intercept,
            parameters.shootout_selection_intercept
        ) as shift,
        if(options.is_keeper, parameters.goalkeeper_term, null) as goalkeeper_term
    from (select distinct population, player_id, slot, is_keeper from candidates) as options
    inner join {{ ref('int_backtest_parameters') }} as parameters
        on options.population = parameters.population and parameters.task = 'taker_choice'
),

{% set utility %}
    coalesce(draw[1], 1) * draw[2]::double + coalesce(draw[3], 0) + coalesce(draw[4], 0)
{% endset %}

option_weights as (
    select
        terms.predictor,
        terms.player_id,
        terms.slot,
        terms.is_keeper,
        list_transform(
            list_zip(terms.scale, effects.draws, terms.shift, terms.goalkeeper_term),
            lambda draw: if(
                terms.predictor = 'spotkick', exp({{ utility }}), {{ chance_from(utility) }}
            )
        ) as weights
    from terms
    inner join {{ ref('int_backtest_effects') }} as effects
        on
            terms.predictor = effects.predictor
            and terms.player_id = effects.player_id
            and effects.effect = 'selection'
),

rivals as (
    select
        option_weights.predictor,
        candidates.population,
        candidates.kick_id,
        list(player_id order by player_id) as players,
        list(candidates.is_taker order by player_id) as are_takers,
        list(option_weights.weights order by player_id) as weights
    from candidates
    inner join option_weights using (player_id, slot, is_keeper)
    group by all
),

-- Chances are normalised within each draw, and only then averaged.
totals as (
    select
        *,
        list_reduce(
            weights,
            lambda total, own: list_transform(list_zip(total, own), lambda draw: draw[1] + draw[2]) -- noqa: PRS
        ) as total,
        list_transform(total, lambda draw: 1 / draw) as inverse_total
    from rivals
)

select
    'taker_choice' as task,
    population,
    predictor,
    kick_id as case_id,
    unnest(players) as event,
    unnest(are_takers) as happened,
    list_dot_product(unnest(weights), inverse_total) / len(inverse_total) as probability
from totals
