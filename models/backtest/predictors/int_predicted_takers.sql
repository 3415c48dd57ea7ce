with candidates as (
    select
        *,
        dense_rank() over (order by kick_id) as choice
    from {{ ref('int_backtest_candidates') }}
),

options as (
    select distinct
        population,
        player_id,
        slot,
        is_keeper
    from candidates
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
    from options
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
        effects.is_new,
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

-- Not materialized: with its lists, it is far larger than what it is joined from.
rivals as not materialized (
    select
        candidates.*,
        option_weights.predictor,
        option_weights.is_new,
        option_weights.weights
    from candidates
    inner join option_weights
        on
            candidates.player_id = option_weights.player_id
            and candidates.slot = option_weights.slot
            and candidates.is_keeper = option_weights.is_keeper
),

-- Chances are normalised within each draw, and only then averaged.
totals as (
    select
        predictor,
        choice,
        draw,
        sum(weight) as total
    from (
        select
            predictor,
            choice,
            generate_subscripts(weights, 1) as draw,
            unnest(weights) as weight
        from rivals
    ) as each_draw
    group by predictor, choice, draw
),

normalisers as (
    select
        predictor,
        choice,
        list(1 / total order by draw) as factors
    from totals
    group by predictor, choice
),

chances as (
    select
        rivals.* exclude (weights), -- noqa: RF02
        list_dot_product(rivals.weights, normalisers.factors) / len(rivals.weights) as chance
    from rivals
    inner join normalisers
        on rivals.predictor = normalisers.predictor and rivals.choice = normalisers.choice
)

select
    'taker_choice' as task,
    population,
    predictor,
    kick_id as case_id,
    player_id as event,
    is_taker as happened,
    -- Newcomers differ only by the luck of their draws, which must not pick a favourite.
    if(is_new, avg(chance) over (partition by predictor, choice, is_new, is_keeper), chance)
        as probability
from chances
