with fits as (
    select
        {% for parameter in ['taker_sd', 'shootout_carry', 'experience_term'] %}
            any_value(draws) filter (where parameter = '{{ parameter }}') as {{ parameter }},
        {% endfor %}
        model,
        population
    from {{ ref('parameter_draws') }}
    where model = 'conversion'
    group by all
),

-- Every kick is taken for one of the second round.
situations as (
    select * from {{ ref('term_values') }}
    where kick_type = 'shootout' and from_round <= 2
    qualify from_round = max(from_round) over ()
),

levels as (
    select
        population,
        standard_gap,
        list(log_odds order by draw) as draws
    from {{ term_sums('situations', 'fits') }}
    group by all
),

shootout_kicks as (
    select
        shootouts.*,
        kicks.taker_id,
        kicks.keeper_id,
        roles.experience,
        gaps.standard_gap
    from {{ ref('shootouts') }} as shootouts
    inner join {{ ref('kicks') }} as kicks on shootouts.kick_id = kicks.kick_id
    left join {{ ref('int_roles') }} as roles on shootouts.kick_id = roles.kick_id
    left join {{ ref('int_standard_gaps') }} as gaps on shootouts.kick_id = gaps.kick_id
    where shootouts.is_complete
),

effects as (
    select * from {{ ref('effect_draws') }}
    where
        model = 'conversion'
        and player_id in (select unnest([k.taker_id, k.keeper_id]) from shootout_kicks as k)
),

keepers_faced as (
    select
        population,
        shootout_id,
        kicks_first,
        arg_min(keeper_id, shootout_kick_number) as keeper_id,
        coalesce(max(standard_gap), 0) as gap
    from shootout_kicks
    group by all
),

-- Each list has a value a draw. A keeper with no record counts as average.
sides as (
    select
        faced.shootout_id,
        faced.kicks_first,
        list_transform(list_zip(levels.draws, keepers.draws, fits.shootout_carry), lambda x: (
            x[1] + coalesce(x[2]::double, 0) * coalesce(x[3], 1)  -- noqa: RF02
        )) as log_odds,
        -- A taker not yet named is the mean over takers, by three-point Gauss-Hermite.
        list_transform(list_zip(log_odds, fits.taker_sd, fits.shootout_carry), lambda x: (
            {{ chance_from('x[1] - sqrt(3) * x[2] * coalesce(x[3], 1)') }}
            + 4 * {{ chance_from('x[1]') }}
            + {{ chance_from('x[1] + sqrt(3) * x[2] * coalesce(x[3], 1)') }}
        ) / 6) as typical_chances
    from keepers_faced as faced
    inner join fits on faced.population = fits.population
    inner join levels on faced.population = levels.population and faced.gap = levels.standard_gap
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
            {{ chance_from(
                'unnest(own.log_odds) + unnest(takers.draws) * coalesce(unnest(fits.shootout_carry), 1)'
                ~ ' + coalesce(unnest(fits.experience_term) * kicks.experience, 0)'
            ) }},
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

averaged as (
    select
        kick_id,
        avg(taker_chance) as scoring_chance,
        avg(win_probability) as win_prob_if_missed,
        avg(win_probability_a_goal_up) as win_prob_if_scored,
        avg(ours * win_probability_a_goal_up + (1 - ours) * win_probability) as win_prob_before,
        avg(taker_chance * win_probability_a_goal_up + (1 - taker_chance) * win_probability)
            as win_prob_at_run_up
    from {{ win_probabilities('rounds_ahead', ['kick_id', 'taker_chance', 'ours']) }}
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
