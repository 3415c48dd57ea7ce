{#
    Only the first three takers of a side kick whatever happens. Who kicks later, and whether anyone
    does, gives the result away, so from the fourth round on each side sends a taker not yet named.
#}
{% set n_named = 3 %}

with sides as (
    select
        shootouts.population,
        shootouts.shootout_id,
        shootouts.kicks_first,
        shootouts.team_won,
        goals.predictor,
        list(goals.probability order by shootouts.team_kick_number)
        filter (where goals.event = 'goal') as named,
        any_value(goals.probability) filter (where goals.event = 'goal_by_anyone') as later
    from {{ ref('shootouts') }} as shootouts
    inner join {{ ref('int_predicted_by_models') }} as goals
        on shootouts.kick_id = goals.case_id and goals.task = 'goal'
    where shootouts.is_complete and shootouts.team_kick_number <= {{ n_named }}
    group by all
    having len(named) = {{ n_named }}
),

rounds_ahead as (
    select
        ours.population,
        ours.shootout_id,
        ours.predictor,
        ours.team_won,
        {% for side in ['ours', 'theirs'] %}
            {% for round in range(1, 6) %}
                coalesce({{ side }}.named[{{ round }}], {{ side }}.later) as {{ side }}_{{ round }},
            {% endfor %}
        {% endfor %}
        0 as lead,
        ours_5 * (1 - theirs_5) / (ours_5 * (1 - theirs_5) + theirs_5 * (1 - ours_5)) as tiebreak
    from sides as ours
    inner join sides as theirs
        on ours.shootout_id = theirs.shootout_id and ours.predictor = theirs.predictor
    where ours.kicks_first and not theirs.kicks_first
),

odds as (
    select * from {{ win_probabilities(
        'rounds_ahead', ['population', 'shootout_id', 'predictor', 'team_won']
    ) }}
),

with_a_coin as (
    select * from odds
    union all
    select * replace ('base_rate' as predictor, 0.5 as win_probability)
    from odds
    where predictor = 'spotkick'
)

select
    'shootout_winner' as task,
    population,
    predictor,
    shootout_id as case_id,
    'first_side_wins' as event,
    team_won as happened,
    win_probability as probability
from with_a_coin
