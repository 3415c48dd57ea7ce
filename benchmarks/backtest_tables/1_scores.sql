with worst_tenths as (
    select task, place, max(abs(observed_rate - mean_predicted)) as gap
    from calibration
    where predictor = 'spotkick'
    group by all
),

gains as (
    select
        task,
        place,
        arg_min(predictor, log_loss) filter (predictor not in ('spotkick', 'published')) as rule,
        map(list(predictor), list(plus_minus(1000 * log_loss_difference, 1000 * difference_se))) as over
    from scores
    group by task, place
)

select
    '`' || task || '`' as "Task",
    period as "Seasons",
    whole(n) as "Cases",
    format('{:.4f}', log_loss) as "Log loss",
    '`' || rule || '`' as "Best rule",
    gains.over[rule] as "Gain on it",
    gains.over['published'] as "On `published`",
    plus_minus(calibration_slope, slope_se)[2:] as "Slope",
    if(ends_with(task, 'goal'), format('{:.1f}', 100 * gap), null) as "Worst tenth"
from scores
inner join gains using (task, place)
inner join worst_tenths using (task, place)
where
    predictor = 'spotkick'
    and task != 'taker_choice'
    and (task not in ('height', 'wrong_way') or period in ('all', 'SofaScore'))
order by ends_with(task, 'goal') desc, task = 'shootout_winner' desc, task like '%choice' desc, task, place
