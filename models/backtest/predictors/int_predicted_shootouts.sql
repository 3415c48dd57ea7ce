{#
    Only the first three takers of a side kick whatever happens. Who kicks later, and whether anyone
    does, gives the result away, so from the fourth round on each side sends a typical taker.
#}
{% set n_named = 3 %}

with openings as (
    select
        shootouts.population,
        shootouts.shootout_id,
        shootouts.kicks_first,
        shootouts.team_kick_number,
        shootouts.team_won,
        kicks.taker_id,
        kicks.keeper_id,
        kicks.modelled_kick_type
    from {{ ref('shootouts') }} as shootouts
    inner join {{ ref('int_backtest_outcomes') }} as kicks on shootouts.kick_id = kicks.kick_id
    where
        shootouts.is_complete
        and shootouts.team_kick_number <= {{ n_named }}
        and kicks.task = 'goal'
        and not kicks.is_past
    qualify count(*) over (partition by shootouts.shootout_id) = 2 * {{ n_named }}
),

sides as (
    select
        population,
        shootout_id,
        kicks_first,
        team_won,
        any_value(keeper_id order by team_kick_number) as keeper_id,
        list(taker_id order by team_kick_number) as takers,
        bool_and(modelled_kick_type = 'shootout') as has_term
    from openings
    group by all
),

fits as (
    select
        population,
        predictor,
        intercept as intercepts,
        shootout_term,
        list_transform(intercept, lambda draw: 0::float) as no_term,
        taker_sd
    from {{ ref('int_backtest_parameters') }}
    where task = 'goal'
),

effects as (
    select * from {{ ref('int_backtest_effects') }}
    where task = 'goal'
),

fitted_sides as (
    select
        sides.*,
        fits.predictor,
        fits.intercepts,
        fits.taker_sd,
        if(sides.has_term and fits.predictor = 'spotkick', fits.shootout_term, fits.no_term)
            as terms
    from sides
    inner join fits on sides.population = fits.population
),

levels as (
    select
        fitted_sides.*,
        {{ side_log_odds('fitted_sides', 'keeper.draws') }} as level
    from fitted_sides
    left join effects as keeper
        on
            fitted_sides.predictor = keeper.predictor
            and fitted_sides.keeper_id = keeper.player_id
            and keeper.effect = 'keeper'
),

chances as (
    select
        levels.shootout_id,
        levels.predictor,
        levels.kicks_first,
        {% for round in range(1, n_named + 1) %}
            list_transform(
                list_zip(levels.level, taker_{{ round }}.draws),
                lambda draw: {{ chance_from('draw[1] + draw[2]') }}
            ) as round_{{ round }},
        {% endfor %}
        {{ typical_taker_chances('levels.level', 'levels.taker_sd') }} as later
    from levels
    {% for round in range(1, n_named + 1) %}
        inner join effects as taker_{{ round }}
            on
                levels.predictor = taker_{{ round }}.predictor
                and levels.takers[{{ round }}] = taker_{{ round }}.player_id
                and taker_{{ round }}.effect = 'taker'
    {% endfor %}
),

draws as (
    select
        ours.shootout_id,
        ours.predictor,
        {% for side in ['ours', 'theirs'] %}
            {% for round in range(1, 6) %}
                unnest({{ side }}.{{ 'round_' ~ round if round <= n_named else 'later' }})
                    as {{ side }}_{{ round }},
            {% endfor %}
        {% endfor %}
        0 as lead
    from chances as ours
    inner join chances as theirs
        on ours.shootout_id = theirs.shootout_id and ours.predictor = theirs.predictor
    where ours.kicks_first and not theirs.kicks_first
),

rounds_ahead as (
    select
        *,
        ours_5 * (1 - theirs_5) / (ours_5 * (1 - theirs_5) + theirs_5 * (1 - ours_5)) as tiebreak
    from draws
),

{{ win_probability_from('rounds_ahead', ['shootout_id', 'predictor']) }},

predictions as (
    select
        shootout_id,
        predictor,
        avg(win_probability) as probability
    from odds
    group by shootout_id, predictor
    union all
    select
        shootout_id,
        'base_rate' as predictor,
        0.5 as probability
    from sides
    where kicks_first
)

select
    'shootout_winner' as task,
    sides.population,
    predictions.predictor,
    sides.shootout_id as case_id,
    'first_side_wins' as event,
    sides.team_won as happened,
    predictions.probability
from predictions
inner join sides on predictions.shootout_id = sides.shootout_id and sides.kicks_first
