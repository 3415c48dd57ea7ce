with kicks as (
    select
        *,
        {{ has_trusted_outcome('kicks') }} as is_trusted
    from {{ ref('kicks') }} as kicks
),

-- The players behind each case. Those of a shootout are its keepers.
players as (
    select
        kick_id as case_id,
        kick_id,
        is_trusted,
        taker_id as one,
        keeper_id as other,
        team
    from kicks
    union all by name
    select
        shootouts.shootout_id as case_id,
        min(kicks.kick_id) as kick_id,
        bool_and(kicks.is_trusted) as is_trusted,
        min(kicks.keeper_id) as one,
        max(kicks.keeper_id) as other
    from {{ ref('shootouts') }} as shootouts
    inner join kicks on shootouts.kick_id = kicks.kick_id
    group by shootouts.shootout_id
),

-- A fit that did not converge leaves a gap, and a rule is scored only beside a fit.
predicted_by_all as (
    select
        task,
        population,
        case_id,
        count(distinct predictor) as n_predictors
    from {{ ref('int_backtest_predictions') }}
    group by task, population, case_id
    having bool_or(predictor = 'spotkick')
    qualify n_predictors = max(n_predictors) over (partition by task, population)
)

select
    cases.task,
    cases.population,
    cases.case_id,
    players.kick_id,
    coalesce(players.one, cases.case_id) as one_group,
    -- The same candidates recur within a team, whoever is in goal.
    coalesce(if(ends_with(cases.task, 'taker_choice'), players.team, players.other), cases.case_id)
        as other_group
from predicted_by_all as cases
inner join players on cases.case_id = players.case_id
where players.is_trusted or cases.task in {{ habit_tasks() }}
qualify count(*) over (partition by cases.task, cases.population) >= {{ calibration_bins() }}
