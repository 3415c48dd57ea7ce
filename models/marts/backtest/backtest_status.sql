{{ config(post_hook="{{ log_skipped_backtests() }}") }}
{% set last_season = var('backtest_last_season', none) %}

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

splits as (
    select
        population,
        arg_max(period_name, (period, period_name)) filter (where is_past) as trained_to,
        arg_min(period_name, (period, period_name)) filter (where not is_past) as tested_from,
        arg_max(period_name, (period, period_name)) filter (where not is_past) as tested_to
    from {{ ref('int_backtest_split') }}
    group by population
),

trained as (
    {% for task, model in [
        ('goal', 'conversion'), ('wrong_way', 'wrong_way'), ('placement', 'placement'),
        ('taker_choice', 'choice'), ('shootout_winner', 'conversion'),
    ] %}
        select
            '{{ task }}' as task,
            population,
            n_rows as n_trained
        from {{ ref('fit_' ~ model) }}
        where fold = 'past' and kind = 'fit'
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

tested as (
    select
        task,
        population,
        n as n_tested
    from {{ ref('backtest_scores') }}
    where predictor = 'spotkick'
)

select
    tasks.task,
    populations.population,
    if(tested.n_tested is null, 'skipped', 'scored') as status,
    case
        when tested.n_tested is not null then null
        when not {{ var('backtest', true) }} then 'The setting backtest is false.'
        when populations.is_all_training then 'It needs match kicks, and these are from training.'
        when not populations.has_time_order
            then 'The kicks have no time order: it needs two or more seasons or dates.'
        when splits.trained_to is null
            then
                'Too few kicks: it needs {{ backtest_fewest_kicks() }} on each side of '
                || '{{ "the end of season " ~ last_season if last_season else "a split in time" }}.'
        when trained.n_trained is null
            then 'It needs ' || tasks.needs || ', and there are none to train on.'
        else 'It needs {{ calibration_bins() }} or more ' || tasks.needs || ' to test on.'
    end as reason,
    splits.trained_to,
    splits.tested_from,
    splits.tested_to,
    coalesce(trained.n_trained, 0)::integer as n_trained,
    coalesce(tested.n_tested, 0)::integer as n_tested
from tasks
cross join populations
left join splits on populations.population = splits.population
left join trained on tasks.task = trained.task and populations.population = trained.population
left join tested on tasks.task = tested.task and populations.population = tested.population
order by tasks.task, populations.population
