{{ config(post_hook="{{ log_skipped_backtests() }}") }}
{% set last_season = setting('backtest_last_season') %}

with tasks (task, needs) as (
    values
    {% for task, needs in backtest_tasks().items() %}
        ('{{ task }}', '{{ needs }}'){{ ',' if not loop.last }}
    {% endfor %}
),

populations as (
    select
        population,
        bool_and(kick_type = 'training') as is_all_training,
        count(distinct season_year) > 1 or count(distinct match_date) > 1 as has_time_order
    from {{ distinct_kicks(ref('kicks')) }}
    group by population
),

-- The first fit is the one with the fewest kicks.
trained as (
    select
        task as fitted_for,
        population,
        arg_max(period, (known_on, period)) as trained_to,
        count(*) as n_trained,
        count(*) over (partition by task, population) as n_fits
    from {{ ref('int_fold_kicks') }}
    where not is_held_out
    group by task, population, fold
    qualify n_trained = min(n_trained) over (partition by task, population)
),

tested as (
    select
        cases.task,
        cases.population,
        arg_min(timed.period, (timed.asked_on, timed.period)) as tested_from,
        arg_max(timed.period, (timed.asked_on, timed.period)) as tested_to,
        count(*) as n_tested
    from {{ ref('int_backtest_cases') }} as cases
    inner join {{ ref('int_timed_kicks') }} as timed on cases.kick_id = timed.kick_id
    group by cases.task, cases.population
)

select
    tasks.task,
    populations.population,
    if(tested.n_tested is null, 'skipped', 'scored') as status,
    case
        when tested.n_tested is not null then null
        when not {{ setting('backtest') }} then 'The setting backtest is false.'
        when populations.is_all_training then 'It needs match kicks, and these are from training.'
        when not populations.has_time_order
            then 'The kicks have no time order: it needs two or more seasons or dates.'
        when trained.n_trained is null
            then
                'It needs {{ backtest_fewest_kicks() }} or more '
                || if(fitted.task = 'goal', 'kicks', fitted.needs) || ' to train on'
                || '{{ " by the end of season " ~ last_season if last_season }}, and later ones.'
        else 'It needs {{ calibration_bins() }} or more ' || tasks.needs || ' to test on.'
    end as reason,
    trained.trained_to,
    tested.tested_from,
    tested.tested_to,
    coalesce(trained.n_trained, 0)::integer as n_trained,
    coalesce(tested.n_tested, 0)::integer as n_tested,
    coalesce(trained.n_fits, 0)::integer as n_fits
from tasks
cross join populations
inner join tasks as fitted on {{ fitted_task('tasks.task') }} = fitted.task
left join trained
    on fitted.task = trained.fitted_for and populations.population = trained.population
left join tested on tasks.task = tested.task and populations.population = tested.population
order by tasks.task, populations.population
