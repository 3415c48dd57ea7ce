{% set parameters = [
    'intercept', 'shootout_term', 'shootout_standard_term', 'shootout_carry', 'experience_term',
    'taker_sd'
] %}
{#- In a lambda over the draws, and beside the other lists of a kick. #}
{% set in_draw, unnested = {}, {} %}
{% for name in parameters %}
    {% do in_draw.update({name: 'fits.' ~ name ~ '[draw]::double'}) %}
    {% do unnested.update({name: 'unnest(fits.' ~ name ~ ')'}) %}
{% endfor %}
{% set keeper = in_a_shootout('coalesce(keepers.draws[draw], 0)', draw=in_draw) %}
{% set taker = in_a_shootout('unnest(takers.draws)', 'kicks.experience', unnested) %}
{% set node = 'sqrt(3) * ' ~ in_a_shootout(in_draw['taker_sd'], draw=in_draw) %}

with shootouts as (
    select * from {{ ref('shootouts') }}
    where is_complete
),

kicks as (
    select * from {{ ref('kicks') }}
),

parameter_draws as (
    select * from {{ ref('parameter_draws') }}
    where model = 'conversion'
),

effect_draws as (
    select * from {{ ref('effect_draws') }}
    where model = 'conversion'
),

lists as (
    select
        {% for parameter in parameters %}
            any_value(draws) filter (where parameter = '{{ parameter }}') as {{ parameter }},
        {% endfor %}
        population
    from parameter_draws
    group by population
),

fits as (
    select
        *,
        list_transform(range(1, len(intercept) + 1), lambda draw: {{ node }}) as nodes
    from lists as fits
),

shootout_kicks as (
    select
        shootouts.*,
        kicks.taker_id,
        kicks.keeper_id,
        roles.experience,
        gaps.standard_gap
    from shootouts
    inner join kicks on shootouts.kick_id = kicks.kick_id
    left join {{ ref('int_roles') }} as roles on shootouts.kick_id = roles.kick_id
    left join {{ ref('int_standard_gaps') }} as gaps on shootouts.kick_id = gaps.kick_id
),

effects as (
    select * from effect_draws
    where player_id in (select unnest([k.taker_id, k.keeper_id]) from shootout_kicks as k)
),

keepers_faced as (
    select
        population,
        shootout_id,
        kicks_first,
        arg_min(keeper_id, shootout_kick_number) as keeper_id,
        max(standard_gap) as gap
    from shootout_kicks
    group by all
),

-- Each list has a value a draw. A keeper with no record counts as average.
sides as (
    select
        faced.shootout_id,
        faced.kicks_first,
        list_transform(
            range(1, len(fits.intercept) + 1),
            lambda draw: {{ goal_log_odds('0', keeper, 'shootout', gap='faced.gap', draw=in_draw) }}
        ) as log_odds,
        -- A taker not yet named is the mean over takers, by three-point Gauss-Hermite.
        list_transform(list_zip(log_odds, fits.nodes), lambda pair: (
            {{ chance_from('pair[1] - pair[2]') }}
            + 4 * {{ chance_from('pair[1]') }}
            + {{ chance_from('pair[1] + pair[2]') }}
        ) / 6) as typical_chances
    from keepers_faced as faced
    inner join fits on faced.population = fits.population
    left join effects as keepers
        on faced.keeper_id = keepers.player_id and keepers.effect = 'keeper'
),

kick_draws as (
    select
        kicks.kick_id,
        kicks.goals_for - kicks.goals_against as lead,
        -- Kicks left after this one, up to the next round that settles a lead.
        greatest(5 - kicks.team_kick_number, 0) as ours_left,
        ours_left + kicks.shootout_kick_number % 2 as theirs_left,
        unnest(own.typical_chances) as ours,
        unnest(other.typical_chances) as theirs,
        coalesce(
            {{ chance_from('unnest(own.log_odds) + ' ~ taker) }},
            unnest(own.typical_chances)
        ) as taker_chance
    from shootout_kicks as kicks
    inner join fits on kicks.population = fits.population
    inner join sides as own
        on kicks.shootout_id = own.shootout_id and kicks.kicks_first = own.kicks_first
    inner join sides as other
        on kicks.shootout_id = other.shootout_id and kicks.kicks_first != other.kicks_first
    left join effects as takers
        on kicks.taker_id = takers.player_id and takers.effect = 'taker'
),

rounds_ahead as (
    select
        kick_id,
        taker_chance,
        ours,
        lead,
        {% for round in range(1, 6) %}
            ours * (ours_left >= {{ round }})::double as ours_{{ round }},
            theirs * (theirs_left >= {{ round }})::double as theirs_{{ round }},
        {% endfor %}
        ours * (1 - theirs) / (ours * (1 - theirs) + theirs * (1 - ours)) as tiebreak
    from kick_draws
),

{{ win_probability_from('rounds_ahead', ['kick_id', 'taker_chance', 'ours']) }},

averaged as (
    select
        kick_id,
        avg(taker_chance) as scoring_chance,
        avg(win_probability) as win_prob_if_missed,
        avg(win_probability_a_goal_up) as win_prob_if_scored,
        avg(ours * win_probability_a_goal_up + (1 - ours) * win_probability) as win_prob_before,
        avg(taker_chance * win_probability_a_goal_up + (1 - taker_chance) * win_probability)
            as win_prob_at_run_up
    from odds
    group by kick_id
)

select
    kicks.population,
    kicks.shootout_id,
    kicks.kick_id,
    kicks.shootout_kick_number,
    kicks.team,
    kicks.taker_id,
    kicks.is_goal,
    -- Rounding hides the last bits, which depend on the order that threads add in.
    {% for column in [
        'scoring_chance', 'win_prob_before', 'win_prob_at_run_up',
        'win_prob_if_scored', 'win_prob_if_missed'
    ] %}
        round(averaged.{{ column }}, 9) as {{ column }},
    {% endfor %}
    round(if(kicks.is_goal, averaged.win_prob_if_scored, averaged.win_prob_if_missed), 9)
        as win_prob_after
from shootout_kicks as kicks
inner join averaged on kicks.kick_id = averaged.kick_id
order by kicks.shootout_id, kicks.shootout_kick_number
